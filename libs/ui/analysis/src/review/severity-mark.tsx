import type { ReviewMistake } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './review.module.css';

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** Without a `decision` it only adorns a text that says the same. */
export function SeverityMark({
  severity,
  decision,
}: Pick<ReviewMistake, 'severity'> & Partial<Pick<ReviewMistake, 'decision'>>): ReactNode {
  const t = useText('review');
  const title = decision && t(`verdict.${decision}`, { severity: t(`severity.${severity}`) });
  return (
    <span
      className={styles.mark}
      data-severity={severity}
      {...(title ? { role: 'img', 'aria-label': title, title } : { 'aria-hidden': true })}
    >
      {/* A double that was not made has no entry of its own, and its mark must not pass for one on the play. */}
      {decision === 'no-double' && '×2 '}
      {SIGNS[severity]}
    </span>
  );
}
