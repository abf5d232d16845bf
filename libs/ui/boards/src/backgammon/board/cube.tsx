import type { BackgammonView } from '@scorebook/backgammon';
import type { ReactNode } from 'react';
import type { Position } from '../../shared/board/measures';
import styles from './drawing.module.css';
import { barBox, centreOf, halfBox, rollingHalf, type Geometry } from './geometry';

interface CubeProps {
  readonly geometry: Geometry;
  readonly view: BackgammonView;
}

/** Offered, it lies where the doubler would have rolled; otherwise on the bar, at its owner's end. */
function cubePosition({ geometry, view }: CubeProps): Position {
  const { cube, cubeOffer } = view;
  if (cubeOffer) return centreOf(halfBox(geometry, rollingHalf(geometry, cubeOffer.by)));
  const bar = barBox(geometry);
  const { x, y } = centreOf(bar);
  if (cube.owner === null) return { x, y };
  const reach = (bar.height - bar.width) / 2;
  return { x, y: cube.owner === geometry.bottom ? y + reach : y - reach };
}

export function Cube({ geometry, view }: CubeProps): ReactNode {
  const { x, y } = cubePosition({ geometry, view });
  const size = geometry.bar - 10;
  const label = String(view.cubeOffer?.value ?? view.cube.value);
  const scale = view.cubeOffer ? (1.15 * geometry.die) / size : 1;
  return (
    <g
      className={styles.cube}
      data-offered={view.cubeOffer !== null}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
    >
      <rect x={-size / 2} y={-size / 2} width={size} height={size} rx="8" />
      <text fontSize={size * Math.min(0.62, 1.35 / label.length)}>{label}</text>
    </g>
  );
}
