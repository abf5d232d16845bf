const MINUTE_MS = 60_000;

/** As a `datetime-local` field writes it, in the viewer's zone. */
export function localDateTime(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

export function localDay(instant: string | number = Date.now()): string {
  return localDateTime(instant).slice(0, 10);
}

export function minutesAfter(instant: string | number, minutes: number): string {
  return new Date(new Date(instant).getTime() + minutes * MINUTE_MS).toISOString();
}

export function minutesBetween(first: string, second: string): number {
  return Math.round((Date.parse(second) - Date.parse(first)) / MINUTE_MS);
}
