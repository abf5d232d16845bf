import { Facts } from '@scorebook/ui-kit';
import type { ComponentProps, ReactNode } from 'react';
import styles from './ratings.module.css';

/** Facts whose names are long and whose values are numbers. */
export function Figures(props: ComponentProps<typeof Facts>): ReactNode {
  return (
    <div className={styles.figures}>
      <Facts {...props} />
    </div>
  );
}
