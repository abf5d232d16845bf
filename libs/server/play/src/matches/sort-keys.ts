import { dayNumber } from '@scorebook/calendar';
import { UNDATED, UNKNOWN_DATE } from '@scorebook/domain';
import { DAY_MS } from '@scorebook/server-kernel';

/** A date of play, or its sort key, as the API gives it. */
export function shownDate(date: string | null | undefined): string | null {
  return date === UNDATED || date === UNKNOWN_DATE ? null : (date ?? null);
}

/**
 * The lower bound for a search from this date. From 1 January it is the bare year, since all of that year is in range.
 */
export function firstKeyFrom(date: string): string {
  return date.replace(/(-01)+$/, '');
}

/** The keys to leave out of a search up to this date: its year and its month sort before it, but may end after it. */
export function keysOutlasting(date: string): string[] {
  const endsMonth = date.length < 10 || new Date((dayNumber(date) + 1) * DAY_MS).getUTCDate() === 1;
  const endsYear = date.length === 4 || (endsMonth && date.slice(5, 7) === '12');
  return [...(endsYear ? [] : [date.slice(0, 4)]), ...(endsMonth ? [] : [date.slice(0, 7)])];
}
