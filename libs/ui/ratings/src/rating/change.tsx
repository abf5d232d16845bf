import { VisuallyHidden } from '@scorebook/ui-kit';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRatingText } from './use-rating-text';
import styles from './ratings.module.css';

export function Change({ points }: { points: number }): ReactNode {
  const whole = Math.round(points) + 0;
  return (
    <span className={styles.change} data-sign={Math.sign(whole)}>
      {useRatingText().signed(whole)}
    </span>
  );
}

/** Places gained or lost on a list. */
export function Movement({ places }: { places: number | null }): ReactNode {
  const t = useText('ratings');
  if (places === null) return <span className={styles.change}>{t('moved.new')}</span>;
  if (places === 0) return <VisuallyHidden>{t('moved.same')}</VisuallyHidden>;
  const [Arrow, label] = places > 0 ? [ArrowUp, t('moved.up')] : [ArrowDown, t('moved.down')];
  return (
    <span className={styles.change} data-sign={Math.sign(places)}>
      <Arrow role="img" aria-label={label} />
      {Math.abs(places)}
    </span>
  );
}
