import { useNow, useServerOffset } from '@scorebook/ui-api';
import { digitsOf } from '@scorebook/ui-text';
import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './arena.module.css';
import { useText } from './messages';

/** By the server's clock, since a phone's may be wrong. */
export function useArenaNow(): number {
  return useNow(useServerOffset());
}

export function TimeLeft({ endsAt }: { endsAt: string }): ReactNode {
  const t = useText('arena');
  const seconds = Math.max(0, Math.ceil((Date.parse(endsAt) - useArenaNow()) / 1000));
  return (
    <span className={styles.timeLeft} role="timer">
      <Timer />
      {t('timeLeft', { time: digitsOf(1000 * seconds).replace(/\.0$/, '') })}
    </span>
  );
}
