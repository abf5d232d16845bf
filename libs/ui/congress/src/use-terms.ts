import { periodsOf } from '@scorebook/congress/time-control';
import type { CongressEntry, ScheduledRound, SectionLimits } from '@scorebook/contracts';
import { useFormatter } from 'next-intl';
import { useText } from './messages';

const LIMITS = ['ratingFrom', 'ratingUnder', 'ageFrom', 'ageUnder'] as const;

export interface Terms {
  limits(limits: SectionLimits): string;
  timeControl(timeControl: string): string;
  round(round: ScheduledRound): string;
  misfit(misfit: NonNullable<CongressEntry['misfit']>): string;
}

/** The terms of an event in words. */
export function useTerms(): Terms {
  const t = useText('congress');
  const format = useFormatter();
  return {
    limits: (limits) =>
      LIMITS.flatMap((name) =>
        limits[name] === null ? [] : t(`limits.${name}`, { value: String(limits[name]) }),
      ).join(', ') || t('limits.none'),
    timeControl: (timeControl) =>
      periodsOf(timeControl)
        .map(({ moves, seconds, increment }) => t('period', { minutes: seconds / 60, moves: moves ?? 0, increment }))
        .reduce((first, next) => t('periods', { first, next })),
    round({ day, time }) {
      // The hall's own clock, which no viewer's time zone may shift.
      const [at, timeZone] = [new Date(`${day}T${time ?? '00:00'}Z`), 'UTC'];
      const hour = time === null ? {} : ({ hour: 'numeric', minute: '2-digit' } as const);
      return format.dateTime(at, { weekday: 'short', day: 'numeric', month: 'short', ...hour, timeZone });
    },
    misfit: (misfit) => t(`misfits.${misfit}`),
  };
}
