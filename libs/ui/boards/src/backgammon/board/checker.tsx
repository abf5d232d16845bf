import type { Seat } from '@scorebook/games-core';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Position } from '../../shared/board/measures';
import { prefersStillness } from '../../shared/board/prefers-stillness';
import styles from './drawing.module.css';

export type CheckerMark = 'movable' | 'selected' | 'played';

interface CheckerProps extends Position {
  readonly seat: Seat;
  readonly radius: number;
  readonly scale: number;
  /** A held checker follows the pointer without delay. */
  readonly held: boolean;
  readonly mark: CheckerMark | null;
  readonly count: number | null;
}

const TRAVEL: KeyframeAnimationOptions = { duration: 260, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

export function Checker({ seat, x, y, radius, scale, held, mark, count }: CheckerProps): ReactNode {
  const element = useRef<SVGGElement>(null);
  const transform = `translate(${x}px, ${y}px) scale(${scale})`;
  const previous = useRef(transform);

  // A CSS transition would be cancelled when the checker is reordered to travel above the others.
  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = transform;
    if (held || from === transform || prefersStillness()) return;
    const travel = element.current?.animate({ transform: [from, transform] }, TRAVEL);
    return () => travel?.cancel();
  }, [transform, held]);

  return (
    <g ref={element} className={seat === 0 ? styles.light : styles.dark} style={{ transform }}>
      <circle className={styles.shadow} cy={held ? 6 : 2} r={radius} />
      <circle className={styles.disc} r={radius - 1} />
      {count === null ? (
        <circle className={styles.groove} r={radius * 0.62} />
      ) : (
        <text className={styles.count} fontSize={radius * 1.05}>
          {count}
        </text>
      )}
      {mark === 'played' && count === null && <circle className={styles.played} r={radius * 0.27} />}
      {mark === 'played' && count !== null && <circle className={styles.playedRing} r={radius * 0.75} />}
      {(mark === 'movable' || mark === 'selected') && <circle className={styles[mark]} r={radius - 2} />}
    </g>
  );
}
