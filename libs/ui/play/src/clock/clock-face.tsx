import { VisuallyHidden } from '@scorebook/ui-kit';
import { digitsOf } from '@scorebook/ui-text';
import { Pause, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { DAY, HOUR, MINUTE, SECOND } from './reading';
import styles from './clock-face.module.css';

interface ClockFaceProps {
  name: string;
  ms: number;
  freeMs?: number;
  running?: boolean;
  paused?: boolean;
  low?: boolean;
  away?: boolean;
}

/** No game at one sitting is this long, so from here on seconds are noise. */
const LONG_MS = 6 * HOUR;

export function ClockFace({ name, ms, freeMs = 0, running, paused, low, away }: ClockFaceProps): ReactNode {
  const t = useText('clock');
  const minutes = Math.ceil(ms / MINUTE);
  const hours = Math.floor((minutes * MINUTE) / HOUR);
  const free = Math.ceil(freeMs / SECOND);
  const long =
    hours * HOUR >= DAY
      ? t('days', { days: Math.floor(hours / 24), hours: hours % 24 })
      : ms >= LONG_MS && t('hours', { hours, minutes: minutes % 60 });

  return (
    <>
      {away && <WifiOff className={styles.away} role="img" aria-label={t('away', { name })} />}
      <span
        className={styles.face}
        role="timer"
        aria-label={t('of', { name })}
        data-running={running || undefined}
        data-low={low || undefined}
      >
        {paused && <Pause role="img" aria-label={t('pausedMark')} />}
        {free > 0 && (
          <span className={styles.free} title={t('free', { seconds: free })}>
            <span aria-hidden>{free}</span>
            <VisuallyHidden>{t('free', { seconds: free })}</VisuallyHidden>
          </span>
        )}
        <span className={long ? styles.long : undefined}>{long || digitsOf(ms)}</span>
      </span>
    </>
  );
}
