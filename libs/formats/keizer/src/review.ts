import type { BoardExplanation, BrokenRule, Pairing, PassedOver, PlayerExplanation } from '@scorebook/competition';
import type { Stage } from '@scorebook/formats-core';
import { coloursFor } from './colours';
import { fieldOf, obstacle, type Player } from './field';
import { fullRules, type KeizerRules } from './rules';

const MOST_PASSED_OVER = 5;

interface Seated {
  readonly field: readonly Player[];
  /** White first. */
  readonly games: readonly (readonly [Player, Player])[];
  readonly bye: Player | undefined;
  readonly gap: number;
}

function seated(stage: Stage<KeizerRules>, { pairs, bye }: Pairing): Seated {
  const field = fieldOf(stage, [...pairs.flat(), ...(bye === null ? [] : [bye])]);
  const byId = new Map<string | null, Player>(field.map((player) => [player.id, player]));
  const games = pairs.flatMap((ids) => {
    const [white, black] = [byId.get(ids[0]), byId.get(ids[1])];
    return white && black ? [[white, black] as const] : [];
  });
  return { field, games, bye: byId.get(bye), gap: fullRules(stage.rules).rematchGap };
}

export function check(stage: Stage<KeizerRules>, pairing: Pairing): BrokenRule[] {
  const { field, games, bye, gap } = seated(stage, pairing);
  const broken = games.flatMap(([white, black]): BrokenRule[] => {
    const rule = obstacle(white, black, gap);
    return rule ? [{ rule, players: [white.id, black.id] }] : [];
  });
  if (bye && field.some(({ byes }) => byes < bye.byes)) broken.push({ rule: 'second-bye', players: [bye.id] });
  return broken;
}

function describe({ id, rank, score, games }: Player): PlayerExplanation {
  return {
    player: id,
    rank,
    points: score,
    virtualPoints: 0,
    losses: games.filter(({ lost }) => lost).length,
    colours: games.map(({ colour }) => colour),
    wants: null,
    floats: [null, null, null],
  };
}

export function explain(stage: Stage<KeizerRules>, pairing: Pairing): BoardExplanation[] {
  const { field, games, bye, gap } = seated(stage, pairing);
  const opponents = new Map(games.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  // Those whom a higher board has taken were not there to be had.
  const passedOver = (higher: Player, lower: Player): PassedOver[] =>
    field
      .filter(
        (each) => each.rank > higher.rank && each.rank < lower.rank && (opponents.get(each)?.rank ?? 0) > higher.rank,
      )
      .slice(0, MOST_PASSED_OVER)
      .map((each) => ({ player: each.id, cause: obstacle(higher, each, gap) ?? 'others' }));
  const boards = games.map(([white, black]): BoardExplanation => {
    const colours = coloursFor(white, black);
    return {
      players: [describe(white), describe(black)],
      colourRule: colours.white === white ? colours.rule : 'manual',
      passedOver: white.rank < black.rank ? passedOver(white, black) : passedOver(black, white),
    };
  });
  return bye ? [...boards, { players: [describe(bye)], colourRule: null }] : boards;
}
