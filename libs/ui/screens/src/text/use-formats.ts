import { useFormatter } from 'next-intl';

export interface Formats {
  /** Takes YYYY-MM-DD. */
  day(day: string): string;
  /** An instant's date and time of day, in the viewer's zone. */
  moment(instant: string | number): string;
  time(instant: string | number): string;
  /** Without grouping, since ratings and years are written as 1850 and 2026. */
  number(value: number, mostDecimals?: number): string;
  list(items: readonly string[]): string;
}

export function useFormats(): Formats {
  const format = useFormatter();
  return {
    // A day has no time zone; read in the viewer's, it could slip to the day before.
    day: (day) => format.dateTime(new Date(day), { dateStyle: 'medium', timeZone: 'UTC' }),
    moment: (instant) => format.dateTime(new Date(instant), { dateStyle: 'medium', timeStyle: 'short' }),
    time: (instant) => format.dateTime(new Date(instant), { timeStyle: 'short' }),
    number: (value, mostDecimals = 2) =>
      format.number(value, { maximumFractionDigits: mostDecimals, useGrouping: false }),
    list: (items) => format.list(items),
  };
}
