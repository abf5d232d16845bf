const DAY_MS = 86_400_000;

function daysIn(year: number, month: number): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % (year % 100 === 0 ? 400 : 4) === 0 ? 29 : 28;
}

/** `2003-03-24`, `2003-03` or `2003`, if the calendar has it. */
export function dateFrom(year: number, month?: number, day?: number): string | null {
  if (!(year >= 1000 && year <= 9999)) return null;
  if (month !== undefined && !(month >= 1 && month <= 12)) return null;
  if (day !== undefined && !(day >= 1 && day <= daysIn(year, month ?? 0))) return null;
  const suffix = (part?: number): string => (part === undefined ? '' : `-${String(part).padStart(2, '0')}`);
  return `${year}${suffix(month)}${suffix(day)}`;
}

/** The day, month or year that holds them all. */
export function commonDate(dates: readonly string[]): string | null {
  const starts = [10, 7, 4].map((length) => dates[0]?.slice(0, length));
  return starts.find((start) => start && dates.every((date) => date.startsWith(start))) ?? null;
}

/** Days since 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function dayOfNumber(days: number): string {
  return new Date(days * DAY_MS).toISOString().slice(0, 10);
}

/** As game files write it, such as `2003.03.??`. */
export function paddedDate(date: string | null, separator = '.'): string {
  const [year = '????', month = '??', day = '??'] = date?.split('-') ?? [];
  return [year, month, day].join(separator);
}
