import { gamesIn, ratingOf, type RatingSystemName } from '@scorebook/competition';
import { byRating, isListed, type RatingPool } from '@scorebook/ratings';
import type { RatingBook } from './rating-book';

export interface RatingRow {
  readonly rank: number;
  readonly player: string;
  readonly label: string | null;
  readonly rating: number;
  readonly provisional: boolean;
  readonly deviation: number | null;
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface RatingOutcome extends RatingPool {
  readonly system: RatingSystemName;
  readonly rulesVersion: number;
  readonly rows: readonly RatingRow[];
}

/** The leaderboards as of a day. Erased members are left out, and their opponents keep the results. */
export function ratingOutcomes(
  book: RatingBook,
  on: string,
  erased: ReadonlySet<string>,
  labels: ReadonlyMap<string, string>,
): RatingOutcome[] {
  return book.pools.flatMap((pool) => {
    const list = book.listOf(pool);
    const rows = list.players.sort().flatMap((player) => {
      const career = list.careerOf(player);
      if (erased.has(player) || !isListed(list, pool, player, career)) return [];
      const { won, drawn, lost } = career;
      return {
        player,
        label: labels.get(player) ?? null,
        ...ratingOf(career, on),
        games: gamesIn(career),
        won,
        drawn,
        lost,
      };
    });
    return rows.length === 0
      ? []
      : { ...pool, ...book.rulesOf(pool.kind), rows: byRating(rows.sort((a, b) => b.rating - a.rating)) };
  });
}
