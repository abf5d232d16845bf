import { otherSeat, type Seat } from '@scorebook/games-core';
import { classNames } from '@scorebook/ui-kit';
import type { CSSProperties, ReactNode } from 'react';
import type { Size } from '../board/measures';
import palette from '../palette.module.css';
import styles from './table.module.css';
import { useKeyboardFlow } from './use-keyboard-flow';

interface TableLayoutProps {
  readonly drawing: Size;
  readonly bottom: Seat;
  /** Changes whenever the controls do. */
  readonly stage: string;
  /** Leaves a phone room for what follows the table. */
  readonly compact?: true;
  readonly board: ReactNode;
  bar(seat: Seat): ReactNode;
  /** The desk: the status and the controls. */
  readonly children: ReactNode;
}

export function TableLayout({ drawing, bottom, stage, compact, board, bar, children }: TableLayoutProps): ReactNode {
  const element = useKeyboardFlow(stage);
  const aspect = drawing.width / drawing.height;
  return (
    <div ref={element} className={classNames(palette.palette, styles.room)}>
      <div
        className={styles.table}
        style={{ '--aspect': aspect } as CSSProperties}
        data-compact={compact}
        data-square-board={aspect <= 1 || undefined}
      >
        <div className={styles.far}>{bar(otherSeat(bottom))}</div>
        <div className={styles.surface}>{board}</div>
        <div className={styles.near}>{bar(bottom)}</div>
        <div className={styles.desk}>{children}</div>
      </div>
    </div>
  );
}
