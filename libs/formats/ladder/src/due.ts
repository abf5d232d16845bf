import type { Challenge } from './book';
import { daysAfter, earliest } from './days';
import { nextIdleDay } from './idleness';
import type { Position } from './position';

export function expiryOf({ lastDay }: Challenge): string {
  return daysAfter(lastDay, 1);
}

export function closingDayOf({ lastDay }: Position): string | null {
  return lastDay === null ? null : daysAfter(lastDay, 1);
}

export function idleDayOf(position: Position, after?: string): string | null {
  return earliest(position.order.map((player) => nextIdleDay(position, player, after)));
}

/** The first day on which the ladder has something to do by itself. */
export function dueDayOf(position: Position): string | null {
  return earliest([...position.book.open.map(expiryOf), idleDayOf(position), closingDayOf(position)]);
}

/** For a challenge whose time runs from this day. */
export function lastDayFrom({ terms, lastDay }: Position, day: string): string {
  const own = daysAfter(day, terms.playDays);
  return lastDay !== null && lastDay >= day && lastDay < own ? lastDay : own;
}
