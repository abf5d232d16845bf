import type { Board } from '@scorebook/backgammon';
import type { ReactNode } from 'react';
import type { Box } from '../../shared/board/measures';
import { countAt, OFF } from '../play/places';
import type { Moving } from '../play/use-turn';
import { isNear, slotCentre, zoneOf, type Geometry } from './geometry';
import styles from './drawing.module.css';

interface TargetsProps {
  readonly geometry: Geometry;
  readonly moving: Moving;
}

/** Lights each target's whole column, beneath the checkers, since all of it may be tapped. */
export function TargetColumns({ geometry, moving }: TargetsProps): ReactNode {
  const column = (point: number): Box => {
    const place = { seat: moving.seat, point };
    const zone = zoneOf(geometry, place);
    if (point === OFF) return zone;
    const height = 5 * geometry.checker + 4;
    return { ...zone, height, y: isNear(geometry, place) ? geometry.height - geometry.top - height : geometry.top };
  };
  return [...moving.targets.keys()].map((point) => (
    <rect key={point} className={point === OFF ? styles.targetTray : styles.targetColumn} rx="8" {...column(point)} />
  ));
}

/** A dot where the checker would land: solid for one die, hollow for several. In the tray it would hide the count. */
export function TargetDots({ geometry, moving, board }: TargetsProps & { readonly board: Board }): ReactNode {
  const { seat } = moving;
  return [...moving.targets]
    .filter(([point]) => point !== OFF)
    .map(([point, route]) => {
      const { x, y } = slotCentre(geometry, { seat, point, level: countAt(board, seat, point) });
      const radius = 0.25 * geometry.checker;
      return (
        <circle
          key={point}
          className={route.length === 1 ? styles.target : styles.farTarget}
          cx={x}
          cy={y}
          r={radius}
        />
      );
    });
}
