import type { Seat } from '@scorebook/games-core';
import type { ReactNode } from 'react';
import type { ShownDie } from '../play/draft';
import styles from './drawing.module.css';
import { centreOf, halfBox, rollingHalf, type Geometry } from './geometry';

export interface ShownRoll {
  readonly seat: Seat;
  readonly dice: readonly ShownDie[];
}

/** The cells of a three-by-three grid that each face fills. */
const FACES: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

export function Dice({ geometry, roll }: { readonly geometry: Geometry; readonly roll: ShownRoll }): ReactNode {
  const { x, y } = centreOf(halfBox(geometry, rollingHalf(geometry, roll.seat)));
  const size = geometry.die;
  return (
    <g className={roll.seat === 0 ? styles.light : styles.dark}>
      {roll.dice.map(({ value, spent }, index) => (
        <g key={index} transform={`translate(${x + (index - (roll.dice.length - 1) / 2) * size * 1.18} ${y})`}>
          <g className={styles.die} data-spent={spent}>
            <rect className={styles.shadow} x={-size / 2} y={3 - size / 2} width={size} height={size} rx={size / 5} />
            <rect className={styles.disc} x={-size / 2} y={-size / 2} width={size} height={size} rx={size / 5} />
            {FACES[value - 1]?.map((cell) => (
              <circle
                key={cell}
                className={styles.pip}
                cx={((cell % 3) - 1) * size * 0.26}
                cy={(Math.floor(cell / 3) - 1) * size * 0.26}
                r={size * 0.095}
              />
            ))}
          </g>
        </g>
      ))}
    </g>
  );
}
