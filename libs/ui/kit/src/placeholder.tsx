import type { ReactNode } from 'react';
import styles from './placeholder.module.css';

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

export function Loading({ label }: { label: string }): ReactNode {
  return (
    <div className={`${styles.placeholder} ${styles.loading}`} role="status" aria-busy>
      <span className={styles.spinner} />
      <p>{label}</p>
    </div>
  );
}
