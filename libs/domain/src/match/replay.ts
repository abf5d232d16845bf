import {
  isGameEnded,
  isGameStarted,
  otherSeat,
  withSeat,
  type Annotation,
  type BySeat,
  type Game,
  type GameEnded,
  type GameFact,
  type GameNotes,
  type Seat,
  type Step,
  type VariationMove,
} from '@scorebook/games-core';
import { factOf, isSharedEvent, type MatchEvent, type Score } from './events';
import type { MatchState } from './state';

export interface RecordedGame extends GameNotes {
  readonly facts: readonly GameFact[];
  readonly legal: boolean;
  /** Whose flag fell in online play. */
  readonly outOfTime?: Seat;
}

export interface GameOverview {
  readonly number: number;
  readonly result: Omit<GameEnded, 'type'> | null;
  readonly score: Score;
  readonly legal: boolean;
}

export interface ReplayFrame extends Pick<Annotation, 'preface' | 'comment' | 'glyphs'> {
  readonly step: Step | null;
  readonly position: string;
  readonly view: unknown;
  /** Indexes into the line's facts of those that this frame shows. */
  readonly facts: readonly number[];
  readonly clocksMs?: BySeat<number | null>;
  readonly variations?: readonly (readonly ReplayFrame[])[];
}

/**
 * The games of a match, alike whether each action was an event or a whole game was. The server's clock readings become
 * annotations, as a file's do.
 */
export function gamesOf(game: Game, events: readonly MatchEvent[]): RecordedGame[] {
  let games: { facts: GameFact[]; legal: boolean; annotations: Record<number, Annotation>; outOfTime?: Seat }[] = [];
  let beforeSheet: typeof games | null = null;
  const beforeImports: (typeof games)[] = [];
  for (const event of events) {
    const current = games.at(-1);
    if (!isSharedEvent(event)) {
      const fact = factOf(event);
      if (isGameStarted(fact)) games.push({ facts: [fact], legal: true, annotations: {} });
      else current?.facts.push(fact);
    } else if (event.type === 'match.clock-pressed' && current && event.data.stopped !== null) {
      const { stopped, remainingMs } = event.data;
      const index = current.facts.findLastIndex(
        (fact) => 'seat' in fact && fact.seat === stopped && game.changesPosition(fact),
      );
      if (index >= 0) current.annotations[index] ??= { clockMs: remainingMs[stopped] };
    } else if (event.type === 'match.takeback-accepted' && current) {
      const kept = (current.facts.length -= event.data.facts);
      current.annotations = Object.fromEntries(Object.entries(current.annotations).filter(([at]) => Number(at) < kept));
    } else if (event.type === 'match.flag-fell' && current) {
      current.outOfTime = event.data.seat;
    } else if (event.type === 'match.game-imported') {
      games.push({ facts: [...event.data.facts], legal: event.data.legal, annotations: {} });
    } else if (event.type === 'match.record-attached') {
      games = [];
    } else if (event.type === 'match.import-applied') {
      beforeImports.push(games);
    } else if (event.type === 'match.import-undone') {
      games = beforeImports.pop() ?? games;
    } else if (event.type === 'match.sheet-transcribed') {
      beforeSheet ??= games;
      games = [];
    } else if (event.type === 'match.sheet-withdrawn') {
      [games, beforeSheet] = [beforeSheet ?? [], null];
    } else if (event.type === 'match.entry-flagged' && current) {
      current.legal = false;
    }
  }
  return games;
}

export function resultOfGame(facts: readonly GameFact[]): GameOverview['result'] {
  const ended = facts.findLast(isGameEnded);
  return ended ? { winner: ended.winner, points: ended.points, reason: ended.reason, repeated: ended.repeated } : null;
}

function framesOf(game: Game, from: unknown, line: readonly VariationMove[]): ReplayFrame[] {
  const frames: ReplayFrame[] = [];
  let play = from;
  let clocksMs: ReplayFrame['clocksMs'];
  line.forEach(({ fact, clockMs, variations, ...remarks }, index) => {
    const before = play;
    play = game.evolve(play, fact);
    const step = game.describe(before, fact);
    if (clockMs !== undefined && step && step.seat !== null)
      clocksMs = withSeat(clocksMs ?? [null, null], step.seat, clockMs);
    // A fact with no line of its own joins the frame before it.
    const joined = step ? undefined : frames.pop();
    frames.push({
      step,
      ...joined,
      ...remarks,
      ...(variations && { variations: variations.map((variation) => framesOf(game, before, variation)) }),
      clocksMs,
      position: game.position(play),
      view: game.view(play),
      facts: [...(joined?.facts ?? []), index],
    });
  });
  return frames;
}

/** A clock is read after each move, and no move follows the fall of a flag. */
function withFallenFlag(frames: ReplayFrame[], { facts, outOfTime }: RecordedGame): ReplayFrame[] {
  const last = frames.at(-1);
  const { winner = null, reason } = resultOfGame(facts) ?? {};
  const seat = outOfTime ?? (last?.clocksMs && reason === 'time' && winner !== null ? otherSeat(winner) : null);
  if (!last || seat === null) return frames;
  return frames.with(-1, { ...last, clocksMs: withSeat(last.clocksMs ?? [null, null], seat, 0) });
}

/** An overview of every game, and a frame for each step of the chosen one. */
export function replayOf(
  { game, settings }: MatchState,
  games: readonly RecordedGame[],
  chosen: number,
): { games: GameOverview[]; frames: ReplayFrame[] } {
  let frames: ReplayFrame[] = [];
  let play = game.start(settings);
  const overviews = games.map(({ facts, legal, annotations }, index): GameOverview => {
    if (index + 1 === chosen)
      frames = framesOf(
        game,
        play,
        facts.map((fact, at) => ({ ...annotations?.[at], fact })),
      );
    play = facts.reduce((earlier, fact) => game.evolve(earlier, fact), play);
    return { number: index + 1, result: resultOfGame(facts), score: game.score(play), legal };
  });
  const shown = games[chosen - 1];
  return { games: overviews, frames: shown ? withFallenFlag(frames, shown) : frames };
}
