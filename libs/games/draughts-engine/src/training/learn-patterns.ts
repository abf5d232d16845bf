import {
  draughtsRules,
  KING,
  legalRoutes,
  playRoute,
  WHITE,
  type DraughtsPlay,
  type Position,
} from '@scorebook/draughts';
import { Evaluator } from '../evaluation/evaluator';
import { Patterns } from '../evaluation/patterns';
import { deepen } from '../search/deepen';
import { valueOf } from '../search/scores';
import { isThreatened } from '../search/threats';

export interface Course {
  readonly variant: string;
  readonly games: number;
  readonly depth: number;
  /** Gives whole numbers from 0 to just below its argument. */
  readonly dice: (below: number) => number;
}

/** A quiet position, with the share of the point that White went on to expect. */
interface Sample {
  readonly position: Position;
  readonly target: number;
}

const GAMES_PER_ROUND = 250;
const RANDOM_OPENING_PLIES = 6;
const ONE_RANDOM_MOVE_IN = 25;
/** How much of a position's target comes from the next one's, and not from its own search. */
const FORESIGHT = 0.85;
const REMEMBERED = 400_000;
const LESSONS_PER_ROUND = 80_000;
/** It falls from the first to the second over the course. */
const PACE = [1.2, 0.25] as const;
/** Keeps what is seldom seen near 0. */
const DECAY = 0.00005;
/** Patterns say nothing about an ending of a few kings, so a game stops there. */
const FEWEST_MEN = 4;
const LONGEST_GAME = 160;

function playOut(start: DraughtsPlay, evaluator: Evaluator, { depth, dice }: Course): Sample[] {
  const seen: { position: Position; chance: number; isQuiet: boolean; strays: boolean }[] = [];
  for (let play = start; play.ply < LONGEST_GAME;) {
    const { position, ply } = play;
    const [best] = deepen(play, evaluator, { depth, lines: 1, isSpent: () => false }).lines;
    if (!best) break;
    const routes = legalRoutes(position);
    const strays = ply < RANDOM_OPENING_PLIES || dice(ONE_RANDOM_MOVE_IN) === 0;
    const { chance } = valueOf(position.turn === WHITE ? best.score : -best.score);
    seen.push({ position, chance, strays, isQuiet: best.route.taken.length === 0 && !isThreatened(position) });
    const men = position.tops.filter((piece) => piece && !(piece & KING)).length;
    if (Math.abs(chance - 0.5) > 0.48 || men < FEWEST_MEN || play.counts.some((count) => count && count.plies > 12))
      break;
    play = playRoute(play, (strays && routes[dice(routes.length)]) || best.route);
  }
  let target: number | undefined;
  return seen.reverse().flatMap(({ position, chance, isQuiet, strays }) => {
    // What followed a random move says nothing about the position before it.
    target = strays || target === undefined ? chance : chance + FORESIGHT * (target - chance);
    return isQuiet ? [{ position, target }] : [];
  });
}

/** Learns the patterns' weights by self-play, with temporal differences. The same course gives the same weights. */
export function learnPatterns(course: Course): number[] {
  const start = draughtsRules.begin(course.variant, null, {});
  if (!start.ok) throw new Error(`There is no variant ${course.variant}.`);
  const { geometry } = start.value.position;
  const patterns = new Patterns(geometry);
  const evaluator = new Evaluator(geometry, patterns);
  const count = patterns.weightCount;
  const weights = new Float32Array(count);
  const mirrors = Int32Array.from({ length: 2 * count }, (_, cell) => patterns.mirrorOf(cell));
  const samples: Sample[] = [];

  function learnFrom({ position, target }: Sample, pace: number): void {
    const score = evaluator.evaluate(position);
    const step = pace * (target - valueOf(position.turn === WHITE ? score : -score).chance);
    for (const cell of patterns.seen) {
      const own = cell < count ? cell : (mirrors[cell] ?? 0);
      weights[own] = (weights[own] ?? 0) * (1 - DECAY * pace) + (cell < count ? step : -step);
      patterns.set(own, mirrors[own] ?? 0, weights[own] ?? 0);
    }
  }

  for (let played = 0; played < course.games; played += GAMES_PER_ROUND) {
    for (let game = played; game < Math.min(course.games, played + GAMES_PER_ROUND); game++)
      samples.push(...playOut(start.value, evaluator, course));
    samples.splice(0, Math.max(0, samples.length - REMEMBERED));
    const pace = PACE[0] + ((PACE[1] - PACE[0]) * played) / course.games;
    for (let lesson = Math.min(LESSONS_PER_ROUND, 2 * samples.length); lesson > 0; lesson--)
      learnFrom(samples[course.dice(samples.length)] as Sample, pace);
  }
  return Array.from(weights, (weight) => Math.round(weight) | 0);
}
