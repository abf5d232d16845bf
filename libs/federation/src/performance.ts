import { expectedPercent, ratingDifference, type Crosstable } from '@scorebook/competition';
import type { FideSpeed } from '@scorebook/domain';
import type { CheckedPlayer } from './facts';

const PERCENT = { win: 100, draw: 50, loss: 0 };
const MOST_K_TIMES_GAMES = 700;

export interface Performance {
  /** Rated games against opponents with a FIDE rating. */
  readonly games: number;
  readonly score: number;
  readonly average: number | null;
  readonly performance: number | null;
  /** These three are null for an unrated player. */
  readonly expected: number | null;
  readonly k: number | null;
  readonly change: number | null;
  /** The list has no K for the player, so it was taken from the rating and the age. */
  readonly kAssumed: boolean;
}

/** Only the list knows whether a player is new to it, or has ever reached 2400. */
function usualK(rating: number, born: string | undefined, year: number): number {
  const age = year - Number(/\d{4}/.exec(born ?? '')?.[0]);
  return rating >= 2400 ? 10 : age <= 18 && rating < 2300 ? 40 : 20;
}

/** By FIDE's B.02, as if these were the only games of the month. */
export function performancesIn(
  table: Crosstable,
  players: readonly CheckedPlayer[],
  { speed, year }: { speed: FideSpeed; year: number },
): Map<string, Performance> {
  const byId = new Map(players.map((player) => [player.id, player]));
  return new Map(
    table.players.map(({ id, rounds }): [string, Performance] => {
      const { fideRating: rating, listed, born } = byId.get(id) ?? {};
      const met = rounds.flatMap((entry) => {
        if (entry?.type !== 'game' || entry.unrated || entry.outcome === null) return [];
        const opponent = byId.get(entry.opponent)?.fideRating;
        return opponent ? { opponent, percent: PERCENT[entry.outcome] } : [];
      });
      const sum = (of: (game: (typeof met)[number]) => number): number =>
        met.reduce((total, game) => total + of(game), 0);
      const [games, scored, listedK] = [met.length, sum(({ percent }) => percent), listed?.k[speed]];
      const average = games > 0 ? Math.round(sum(({ opponent }) => opponent) / games) : null;
      const common = {
        games,
        score: scored / 100,
        average,
        performance: average === null ? null : average + ratingDifference(Math.round(scored / games)),
        kAssumed: Boolean(rating && games > 0 && !listedK),
      };
      if (!rating || games === 0) return [id, { ...common, expected: null, k: null, change: null }];
      const k = Math.min(listedK ?? usualK(rating, born, year), Math.floor(MOST_K_TIMES_GAMES / games));
      const expected = sum(({ opponent }) => expectedPercent(rating, opponent));
      return [id, { ...common, expected: expected / 100, k, change: (k * (scored - expected)) / 100 }];
    }),
  );
}
