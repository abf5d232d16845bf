import type { Board } from '@scorebook/backgammon';
import { otherSeat, SEATS, type BySeat } from '@scorebook/games-core';
import { useTranslations } from 'next-intl';
import type { KeyboardEvent, ReactNode } from 'react';
import { percentages } from '../../shared/board/measures';
import { BAR, countAt, numberFor, OFF, PLACES } from '../play/places';
import type { Moving } from '../play/use-turn';
import { neighbourOf } from './arrow-keys';
import { zoneOf, type Geometry } from './geometry';
import styles from '../../shared/board/board.module.css';

interface PointButtonsProps {
  readonly geometry: Geometry;
  readonly board: Board;
  readonly names: BySeat<string>;
  readonly moving: Moving | null;
}

/** Invisible buttons over the drawing. Tab visits what can be played; the arrow keys reach everything. */
export function PointButtons({ geometry, board, names, moving }: PointButtonsProps): ReactNode {
  const t = useTranslations('backgammon.board');
  const seat = moving?.seat ?? geometry.bottom;
  const stops = new Set(moving?.selected == null ? moving?.movable : [moving.selected, ...moving.targets.keys()]);

  const labelOf = (point: number): string => {
    const state = moving?.targets.has(point) ? 'target' : moving?.movable.has(point) ? 'movable' : 'idle';
    if (point === BAR || point === OFF) {
      const other = otherSeat(seat);
      return t(point === BAR ? 'bar' : 'off', {
        state,
        name: names[seat],
        count: countAt(board, seat, point),
        other: names[other],
        otherCount: countAt(board, other, point),
      });
    }
    const counts = SEATS.map((side) => countAt(board, side, numberFor(side, { seat, point })));
    const owner = counts[0] ? 0 : 1;
    const number = numberFor(geometry.bottom, { seat, point });
    return t('point', { state, number, name: names[owner], count: counts[owner] ?? 0 });
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>, point: number): void => {
    if (event.key === 'Escape') moving?.select(null);
    const neighbour = neighbourOf(geometry, { seat, point }, event.key);
    // Without a move to make, the arrow keys are the replay's.
    if (neighbour === undefined || !moving) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-point="${neighbour}"]`)?.focus();
  };

  return PLACES.map((point) => (
    <button
      key={point}
      type="button"
      className={styles.place}
      style={percentages(geometry, zoneOf(geometry, { seat, point }))}
      tabIndex={stops.has(point) ? 0 : -1}
      aria-label={labelOf(point)}
      aria-pressed={moving?.movable.has(point) ? point === moving.selected : undefined}
      data-point={point}
      data-movable={moving?.movable.has(point) || undefined}
      data-target={moving?.targets.has(point) || undefined}
      onClick={() => moving?.tap(point)}
      onKeyDown={(event) => onKeyDown(event, point)}
    />
  ));
}
