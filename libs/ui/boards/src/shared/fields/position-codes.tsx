import type { ReactNode } from 'react';
import styles from './position-codes.module.css';

interface PositionCodesProps {
  readonly codes: readonly (readonly [name: string, code: string])[];
}

export function PositionCodes({ codes }: PositionCodesProps): ReactNode {
  return (
    <dl className={styles.ids}>
      {codes.map(([name, code]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{code}</dd>
        </div>
      ))}
    </dl>
  );
}
