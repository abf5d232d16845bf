import type { ReactNode } from 'react';
import styles from './field-grid.module.css';

/** As many fields in a row as fit. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fields}>{children}</div>;
}
