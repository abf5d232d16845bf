import type { ReactNode } from 'react';
import styles from './placeholder.module.css';

/** Always the same object, or React would empty the element at each render. */
const NOTHING = { __html: '' };

export interface EmptyStateProps {
  icon: ReactNode;
  title: string;
  text?: string;
  /** What to do about it. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.placeholder}>
      <span className={styles.icon}>{icon}</span>
      <strong>{title}</strong>
      {text && <p>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

/** Stands until the page has its text. The start script, which knows the reader's language, writes into it. */
export function Starting(): ReactNode {
  return (
    <div
      id="starting"
      className={`${styles.placeholder} ${styles.loading} ${styles.starting}`}
      role="status"
      suppressHydrationWarning
      dangerouslySetInnerHTML={NOTHING}
    />
  );
}

export function Loading({ label }: { label: string }): ReactNode {
  return (
    <div className={`${styles.placeholder} ${styles.loading}`} role="status" aria-busy>
      <span className={styles.spinner} />
      <p>{label}</p>
    </div>
  );
}
