const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** A process serves one club. Null while that keeps the computer's time zone. */
let calendar: Intl.DateTimeFormat | null = null;

export function setClubTimeZone(timeZone: string | null): void {
  const fields = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  calendar = timeZone === null ? null : new Intl.DateTimeFormat('en', { ...fields, timeZone });
}

export function clubTimeZone(): string {
  return (calendar ?? new Intl.DateTimeFormat()).resolvedOptions().timeZone;
}

/** On the club's calendar. */
export function today(now = Date.now()): string {
  if (!calendar) return new Date(now - new Date(now).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
  const { year, month, day } = Object.fromEntries(calendar.formatToParts(now).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** The latest day that has begun anywhere. A file may be dated in another time zone, as online games are. */
export function latestDay(now = Date.now()): string {
  return new Date(now + 14 * 60 * MINUTE_MS).toISOString().slice(0, 10);
}
