import type { BySeat, Seat } from '@scorebook/games-core';

/** A date of play keeps its precision: `2003-03-24`, `2003-03`, `2003`, or this. */
export const UNKNOWN_DATE = '????';

/**
 * The sort key of an unknown date. Keys sort as text: this first, a year before its months, and a month before its
 * days.
 */
export const UNDATED = '0000';

export function sortKeyOf(playedOn: string): string {
  return playedOn === UNKNOWN_DATE ? UNDATED : playedOn;
}

/** Whether two known dates can be of one day. */
export function datesAgree(first: string, second: string): boolean {
  return first.startsWith(second) || second.startsWith(first);
}

export function isWholeDate(date: string | null): date is string {
  return date?.length === 10;
}

/** A game's place among those of its date, by what is known of the game and not by when it reached the club. */
export interface PlayOrder {
  /** 0 where it is not known, as is `second`. */
  readonly round: number;
  readonly second: number;
  /** How many games of its players the file has before it, in that round and at that time. Null without a file. */
  readonly depth: number | null;
  /**
   * The last tie-break: each player's place in the order of joining the club, the lower first, and then which of them
   * won: 0, 1, or 2 for neither.
   */
  readonly tie: readonly [number, number, number];
}

export function tieOf([first, second]: BySeat<number>, winner: Seat | null): PlayOrder['tie'] {
  if (first <= second) return [first, second, winner ?? 2];
  return [second, first, winner === null ? 2 : 1 - winner];
}
