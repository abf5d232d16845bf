import { useFormatter } from 'next-intl';

/** A day has no time zone; read in the viewer's, it could slip to the day before. */
export function useDay(): (day: string) => string {
  const format = useFormatter();
  return (day) => format.dateTime(new Date(day), { dateStyle: 'medium', timeZone: 'UTC' });
}
