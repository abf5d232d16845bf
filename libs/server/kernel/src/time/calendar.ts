const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** The club's calendar is that of the computer that serves it. */
export function today(now = Date.now()): string {
  return new Date(now - new Date(now).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
}

/** The latest day that has begun anywhere. A file may be dated in another time zone, as online games are. */
export function latestDay(now = Date.now()): string {
  return new Date(now + 14 * 60 * MINUTE_MS).toISOString().slice(0, 10);
}
