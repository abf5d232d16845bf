import type { BackgammonView } from '@scorebook/backgammon';
import type { BySeat } from '@scorebook/games-core';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from '../../shared/board/board.module.css';
import { percentages } from '../../shared/board/measures';
import { useDrag, type Draggable } from '../../shared/board/use-drag';
import { diceOf, diceToPlay, stepsOf } from '../play/draft';
import type { Moving, Turn } from '../play/use-turn';
import { Checkers } from './checkers';
import { Cube } from './cube';
import { Dice, type ShownRoll } from './dice';
import { Frame } from './frame';
import { halfBox, otherHalf, pointAt, rollingHalf, type Geometry } from './geometry';
import noticeStyles from './notice.module.css';
import { PointButtons } from './point-buttons';
import { TargetColumns, TargetDots } from './targets';

interface BoardProps {
  readonly geometry: Geometry;
  readonly view: BackgammonView;
  readonly names: BySeat<string>;
  readonly turn: Turn;
  /** Shown in the half that the dice leave free. */
  readonly notice: string | null;
}

/** The last roll stays on the board, dimmed, until the next roll or a double. */
function shownRoll({ lastPlay, cubeOffer }: BackgammonView, { draft }: Turn): ShownRoll | null {
  if (draft) return { seat: draft.seat, dice: diceOf(draft) };
  if (!lastPlay || cubeOffer) return null;
  return { seat: lastPlay.seat, dice: diceToPlay(lastPlay.dice).map((value) => ({ value, spent: true })) };
}

function draggable(geometry: Geometry, moving: Moving): Draggable<number> {
  return {
    placeAt: (position) => pointAt(geometry, moving.seat, position),
    canLift: (point) => moving.movable.has(point),
    lift: moving.select,
    drop: (point) => (point !== undefined && moving.targets.has(point) ? moving.tap(point) : moving.select(null)),
  };
}

export function Board({ geometry, view, names, turn, notice }: BoardProps): ReactNode {
  const t = useTranslations('backgammon.board');
  const { board, draft, moving } = turn;
  const { heldAt, handlers } = useDrag(geometry.width, moving && draggable(geometry, moving));
  const roll = shownRoll(view, turn);
  const play = draft?.routes.length ? { seat: draft.seat, steps: stepsOf(draft) } : view.lastPlay;
  const freeHalf = otherHalf(rollingHalf(geometry, view.cubeOffer?.by ?? roll?.seat ?? geometry.bottom));
  const { value, owner } = view.cube;

  return (
    <div
      className={styles.board}
      role="group"
      aria-label={t('label')}
      data-repeatable
      data-dragging={heldAt !== null}
      {...handlers}
    >
      <svg
        viewBox={`0 0 ${geometry.width} ${geometry.height}`}
        role="img"
        aria-label={t('cube', {
          state: view.crawford ? 'none' : owner === null ? 'centred' : 'owned',
          value,
          name: owner === null ? '' : names[owner],
        })}
      >
        <Frame geometry={geometry} />
        {moving && <TargetColumns geometry={geometry} moving={moving} />}
        {(!view.crawford || view.cubeOffer) && <Cube geometry={geometry} view={view} />}
        {roll && <Dice key={`${view.game}-${roll.seat}`} geometry={geometry} roll={roll} />}
        <Checkers geometry={geometry} board={board} play={play} moving={moving} heldAt={heldAt} />
        {moving && <TargetDots geometry={geometry} moving={moving} board={board} />}
      </svg>
      {notice && (
        <div className={noticeStyles.notice} style={percentages(geometry, halfBox(geometry, freeHalf))}>
          <p>{notice}</p>
        </div>
      )}
      <PointButtons geometry={geometry} board={board} names={names} moving={moving} />
    </div>
  );
}
