import { useFormatter } from 'next-intl';
import { useText } from '../messages';

export interface Formats {
  /** Takes a day, a month or a year, and shows no more than that. Null is an unknown date. */
  day(day: string | null): string;
  /** An instant's date and time of day, in the viewer's zone. */
  dateTime(instant: string | number): string;
  time(instant: string | number): string;
  /** Without grouping, since ratings and years are written as 1850 and 2026. */
  number(value: number, mostDecimals?: number): string;
  list(items: readonly string[]): string;
}

export function useFormats(): Formats {
  const format = useFormatter();
  const t = useText('common');
  return {
    // A day has no time zone; read in the viewer's, it could slip to the day before.
    day: (day) =>
      day === null
        ? t('unknownDate')
        : day.length === 4
          ? day
          : format.dateTime(
              new Date(day),
              day.length === 7
                ? { year: 'numeric', month: 'long', timeZone: 'UTC' }
                : { dateStyle: 'medium', timeZone: 'UTC' },
            ),
    dateTime: (instant) => format.dateTime(new Date(instant), { dateStyle: 'medium', timeStyle: 'short' }),
    time: (instant) => format.dateTime(new Date(instant), { timeStyle: 'short' }),
    number: (value, mostDecimals = 2) =>
      format.number(value, { maximumFractionDigits: mostDecimals, useGrouping: false }),
    list: (items) => format.list(items),
  };
}
