import { Row } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './step-banner.module.css';

interface StepBannerProps {
  icon: ReactNode;
  title: string;
  hint: string;
  tone?: 'draft' | 'waiting';
  /** The buttons that take the step. */
  children?: ReactNode;
}

export function StepBanner({ icon, title, hint, tone, children }: StepBannerProps): ReactNode {
  const t = useText('nextStep');
  return (
    <section className={styles.banner} data-tone={tone} aria-label={t('label')}>
      <span className={styles.icon}>{icon}</span>
      <div className={styles.words} aria-live="polite">
        <h2>{title}</h2>
        <p>{hint}</p>
      </div>
      {children && <Row justify="end">{children}</Row>}
    </section>
  );
}
