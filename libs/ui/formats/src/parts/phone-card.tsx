import type { Tournament } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './phone.module.css';

interface PhoneCardProps {
  tournament: Pick<Tournament, 'name'>;
  title: string;
  hint?: ReactNode;
  /** It waits for the player. */
  urgent?: boolean;
  /** Buttons. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Where a player stands in a tournament just now, and what they can do about it. */
export function PhoneCard({ tournament: { name }, title, hint, urgent, actions, children }: PhoneCardProps): ReactNode {
  const t = useText('phoneCard');
  return (
    <section className={styles.seat} data-urgent={urgent || undefined} aria-label={t('label', { name })}>
      <div aria-live="polite">
        <p className={styles.occasion}>{name}</p>
        <h2 className={styles.opponent}>{title}</h2>
        {hint && <p>{hint}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
      {children}
    </section>
  );
}
