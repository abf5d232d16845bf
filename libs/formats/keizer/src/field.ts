import type { Colour } from '@scorebook/competition';
import type { Stage } from '@scorebook/formats-core';
import type { KeizerRules } from './rules';
import { rankingOf, scoreOf } from './season';

/** What pairing needs to know of a player. */
export interface Player {
  readonly id: string;
  /** From 1, and never shared. */
  readonly rank: number;
  readonly score: number;
  readonly byes: number;
  /** Those that were played, oldest first. A forfeit is no meeting. */
  readonly games: readonly { readonly opponent: string; readonly colour: Colour; readonly lost: boolean }[];
  /** By opponent: how many rounds have passed since they last met. */
  readonly roundsSince: ReadonlyMap<string, number>;
  /** The groups that the player is kept apart from. */
  readonly groups: ReadonlySet<string>[];
}

/** Those named, in order of rank before the round that follows `throughRound`. */
export function fieldOf(stage: Stage<KeizerRules>, named: readonly string[]): Player[] {
  const { throughRound, rules } = stage;
  const wanted = new Set(named);
  const groups = rules.forbidden
    .filter(({ firstRound, lastRound }) => firstRound <= throughRound + 1 && throughRound < lastRound)
    .map(({ players }) => new Set(players));
  return rankingOf(stage).flatMap((row, index) => {
    const { id, rounds } = row.card;
    if (!wanted.has(id)) return [];
    const games = rounds.flatMap((entry, earlier) =>
      entry?.type === 'game' && entry.colour
        ? {
            opponent: entry.opponent,
            colour: entry.colour,
            lost: entry.outcome === 'loss',
            since: throughRound - earlier - 1,
          }
        : [],
    );
    return {
      id,
      rank: index + 1,
      score: scoreOf(row),
      byes: rounds.filter((entry) => entry?.type === 'bye' && entry.bye === 'pairing').length,
      games,
      roundsSince: new Map(games.map(({ opponent, since }) => [opponent, since])),
      groups: groups.filter((group) => group.has(id)),
    };
  });
}

export function obstacle(a: Player, b: Player, gap: number): 'rematch' | 'forbidden-pair' | null {
  if (a.groups.some((group) => group.has(b.id))) return 'forbidden-pair';
  return (a.roundsSince.get(b.id) ?? gap) < gap ? 'rematch' : null;
}
