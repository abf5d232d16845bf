import { gamesIn, ratingOf } from '@scorebook/competition';
import type { RatingList } from './rating-list';

const RANGE = { lowest: 1, highest: 9999 };

/** The whole-point ratings of those who have one: at the tournament's speed if they have played at it, or else overall. */
export function seedingRatings(
  overall: RatingList,
  ofSpeed: RatingList | null,
  players: readonly string[],
): Map<string, number> {
  const listOf = (player: string): RatingList => (ofSpeed && gamesIn(ofSpeed.careerOf(player)) > 0 ? ofSpeed : overall);
  return new Map(
    players
      .filter((player) => overall.has(player))
      .map((player) => [
        player,
        Math.min(Math.max(Math.round(ratingOf(listOf(player).careerOf(player)).rating), RANGE.lowest), RANGE.highest),
      ]),
  );
}
