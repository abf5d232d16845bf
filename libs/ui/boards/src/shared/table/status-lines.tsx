import { VisuallyHidden } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import styles from './table.module.css';

interface StatusLinesProps {
  readonly lines: readonly string[];
  /** Sighted players read this on the board. */
  readonly notice?: string | null;
}

export function StatusLines({ lines, notice }: StatusLinesProps): ReactNode {
  return (
    <div className={styles.status} role="status" aria-live="polite" aria-atomic="false">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {notice && <VisuallyHidden>{notice}</VisuallyHidden>}
    </div>
  );
}
