import { dayNumber, dayOfNumber } from '@scorebook/calendar';

export function daysAfter(day: string, days: number): string {
  return dayOfNumber(dayNumber(day) + days);
}

export function earliest(days: readonly (string | null)[]): string | null {
  return days.filter((day) => day !== null).sort()[0] ?? null;
}
