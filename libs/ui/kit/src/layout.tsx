import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface Parent {
  children: ReactNode;
}

export function Stack({ gap = 'm', children }: Parent & { gap?: 's' | 'm' | 'l' }): ReactNode {
  return (
    <div className={styles.stack} data-gap={gap}>
      {children}
    </div>
  );
}

/** Side by side, wrapping where there is no room. */
export function Row({ justify, children }: Parent & { justify?: 'end' | 'between' | 'center' }): ReactNode {
  return (
    <div className={styles.row} data-justify={justify}>
      {children}
    </div>
  );
}

/** Two columns on a laptop and one on a phone. */
export function Columns({ even, children }: Parent & { even?: boolean }): ReactNode {
  return (
    <div className={styles.columns} data-even={even}>
      {children}
    </div>
  );
}

/** Two short fields side by side, also on a phone. */
export function Pair({ children }: Parent): ReactNode {
  return <div className={styles.pair}>{children}</div>;
}

export function Muted({ children }: Parent): ReactNode {
  return <p className={styles.muted}>{children}</p>;
}

export function VisuallyHidden({ children }: Parent): ReactNode {
  return <span className={styles.hidden}>{children}</span>;
}
