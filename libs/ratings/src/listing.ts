import { gamesIn, ranked, type Career } from '@scorebook/competition';
import type { RatingPool } from './pools';
import type { RatingList } from './rating-list';

/** Ranks by the rounded rating, so that players who are shown as equal share a place. */
export function byRating<Row extends { rating: number }>(rows: readonly Row[]): (Row & { rank: number })[] {
  return ranked(rows, (a, b) => Math.round(b.rating) - Math.round(a.rating));
}

/** A starting rating alone does not put anyone on the list of a speed. */
export function isListed(
  list: RatingList,
  { speed }: Pick<RatingPool, 'speed'>,
  player: string,
  career: Career,
): boolean {
  return gamesIn(career) > 0 || (!speed && list.startOf(player) !== null);
}
