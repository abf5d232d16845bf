/** Season points are whole hundredths throughout, so that a list's figures add up exactly and the log can hold them. */
export const SEASON_POINT = 100;

export interface SeasonRules {
  /** For first place, second place and so on. */
  readonly points: readonly number[];
  /** For any place beyond those. */
  readonly otherPoints: number;
  /** Players who share a place each get the mean of the places that they fill, or that place's points in full. */
  readonly ties: 'shared' | 'full';
  /** How many of a player's results count. Null is all. */
  readonly best: number | null;
  /** The appearances that a player needs to be ranked. */
  readonly minimum: number;
}

export function pointsForPlace({ points, otherPoints, ties }: SeasonRules, place: number, sharedBy: number): number {
  const filled = ties === 'shared' ? sharedBy : 1;
  const listed = points.slice(place - 1, place - 1 + filled);
  return Math.round(listed.reduce((sum, each) => sum + each, otherPoints * (filled - listed.length)) / filled);
}
