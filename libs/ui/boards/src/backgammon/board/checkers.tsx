import type { Board } from '@scorebook/backgammon';
import { useState, type ReactNode } from 'react';
import type { Position } from '../../shared/board/measures';
import { countAt, OFF, type Slot } from '../play/places';
import type { Moving } from '../play/use-turn';
import { Checker, type CheckerMark } from './checker';
import { traceOf, trackCheckers, type Play, type TrackedChecker } from './checker-tracking';
import { checkerScale, slotCentre, stackLimit, type Geometry } from './geometry';
import styles from './drawing.module.css';

interface CheckersProps {
  readonly geometry: Geometry;
  readonly board: Board;
  /** The play to mark. */
  readonly play: Play | null;
  readonly moving: Moving | null;
  /** Where the selected checker is being dragged. */
  readonly heldAt: Position | null;
}

function useTrackedCheckers(board: Board, play: Play | null): readonly TrackedChecker[] {
  const key = JSON.stringify(board);
  const [tracked, setTracked] = useState(() => ({ key, checkers: trackCheckers([], board, null) }));
  if (tracked.key === key) return tracked.checkers;
  const checkers = trackCheckers(tracked.checkers, board, play);
  setTracked({ key, checkers });
  return checkers;
}

export function Checkers({ geometry, board, play, moving, heldAt }: CheckersProps): ReactNode {
  const checkers = useTrackedCheckers(board, play);
  const { left, reached } = play ? traceOf(board, play) : { left: [], reached: [] };
  const radius = geometry.checker / 2;

  const isLifted = ({ seat, point }: Slot): boolean =>
    heldAt !== null && seat === moving?.seat && point === moving.selected;
  const isTop = ({ seat, point, level }: Slot): boolean => level === countAt(board, seat, point) - 1;
  const isHeld = (slot: Slot): boolean => isLifted(slot) && isTop(slot);
  const markOf = (slot: Slot): CheckerMark | null => {
    const { seat, point, level } = slot;
    if (seat === moving?.seat && isTop(slot) && moving.movable.has(point)) {
      return point === moving.selected ? 'selected' : 'movable';
    }
    return reached.some((end) => end.seat === seat && end.point === point && end.level === level) ? 'played' : null;
  };
  const countOn = (slot: Slot): number | null => {
    const resting = countAt(board, slot.seat, slot.point) - (isLifted(slot) ? 1 : 0);
    return slot.level === resting - 1 && (slot.point === OFF || resting > stackLimit(slot.point)) ? resting : null;
  };
  const layer = (checker: TrackedChecker): number =>
    (isHeld(checker) ? 64 : 0) + (checker.moved ? 32 : 0) + checker.level;

  return (
    <g>
      {left
        .filter(({ point, level }) => level < stackLimit(point))
        .map((slot) => {
          const { x, y } = slotCentre(geometry, slot);
          return <circle key={`${slot.point}-${slot.level}`} className={styles.vacated} cx={x} cy={y} r={radius - 5} />;
        })}
      {checkers
        .toSorted((a, b) => layer(a) - layer(b))
        .map((checker) => {
          const held = isHeld(checker);
          return (
            <Checker
              key={checker.id}
              {...(held && heldAt ? heldAt : slotCentre(geometry, checker))}
              seat={checker.seat}
              radius={radius}
              scale={held ? 1.3 : checkerScale(geometry, checker.point)}
              held={held}
              mark={markOf(checker)}
              count={countOn(checker)}
            />
          );
        })}
    </g>
  );
}
