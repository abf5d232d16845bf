import { dayNumber } from '@scorebook/calendar';
import { UNKNOWN_DATE } from '@scorebook/domain';
import { DAY_MS } from '@scorebook/server-kernel';

/** In tables an unknown date sorts before all others, as a year sorts before its months and a month before its days. */
export const UNDATED = '0000';

export function sortKeyOf(playedOn: string): string {
  return playedOn === UNKNOWN_DATE ? UNDATED : playedOn;
}

/** A date of play, or its sort key, as the API gives it. */
export function shownDate(date: string | null | undefined): string | null {
  return date === UNDATED || date === UNKNOWN_DATE ? null : (date ?? null);
}

/** The least key of a date that lies wholly on or after this one: 1 January takes its year in. */
export function firstKeyFrom(date: string): string {
  return date.replace(/(-01)+$/, '');
}

/** The year and the month that sort before a date, but go on after its end. */
export function keysOutlasting(date: string): string[] {
  const endsMonth = date.length < 10 || new Date((dayNumber(date) + 1) * DAY_MS).getUTCDate() === 1;
  const endsYear = date.length === 4 || (endsMonth && date.slice(5, 7) === '12');
  return [...(endsYear ? [] : [date.slice(0, 4)]), ...(endsMonth ? [] : [date.slice(0, 7)])];
}
