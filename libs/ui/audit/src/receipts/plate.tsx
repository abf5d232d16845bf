import type { ReactNode } from 'react';
import styles from './plate.module.css';

/** A value to copy. One tap selects it, since a page over plain HTTP has no clipboard. */
export function Plate({ caption, long, children }: { caption: string; long?: boolean; children: string }): ReactNode {
  return (
    <p className={styles.plate}>
      <span className={styles.caption}>{caption}</span>
      <span className={styles.fingerprint} data-long={long}>
        {children}
      </span>
    </p>
  );
}
