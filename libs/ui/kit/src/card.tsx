import { useId, type ReactNode } from 'react';
import styles from './card.module.css';
import { classNames } from './class-names';

export interface CardProps {
  title?: ReactNode;
  /** Shown opposite the title. */
  action?: ReactNode;
  /** Lets a list or table run to the card's edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, action, flush, className, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section className={classNames(styles.card, className)} aria-labelledby={title ? titleId : undefined}>
      {title && (
        <header className={styles.header}>
          <h2 id={titleId}>{title}</h2>
          {action}
        </header>
      )}
      {flush ? children : <div className={styles.body}>{children}</div>}
    </section>
  );
}

/** Detail that most readers can do without. */
interface DisclosureProps {
  readonly summary: ReactNode;
  readonly children: ReactNode;
  onToggle?(open: boolean): void;
}

export function Disclosure({ summary, children, onToggle }: DisclosureProps): ReactNode {
  return (
    <details className={styles.disclosure} onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}>
      <summary>{summary}</summary>
      <div>{children}</div>
    </details>
  );
}

/** Pairs of a name and a value. */
export function Facts({ items }: { items: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {items.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
