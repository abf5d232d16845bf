const HOUR_MS = 3_600_000;

function dayAt(now: string, offsetHours: number): string {
  return new Date(Date.parse(now) + offsetHours * HOUR_MS).toISOString().slice(0, 10);
}

/** A day is taken as the player's own, so it is in the future only if it has begun in no time zone. */
export function isFutureDay(day: string, now: string): boolean {
  return day > dayAt(now, 14);
}

/** A date field makes the year 0026 of "26", and the game would be rated before all others. */
export function isTooLongAgo(day: string): boolean {
  return day < '1900';
}

/** It has ended in every time zone. */
export function isPastDay(day: string, now: string): boolean {
  return day < dayAt(now, -12);
}
