import type { BackgammonView } from '@scorebook/backgammon';
import type { BySeat } from '@scorebook/games-core';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { diceOf, diceToPlay, stepsOf } from '../play/draft';
import type { Turn } from '../play/use-turn';
import styles from './board.module.css';
import { Checkers } from './checkers';
import { Cube } from './cube';
import { Dice, type ShownRoll } from './dice';
import { Frame } from './frame';
import { halfBox, otherHalf, percentages, rollingHalf, type Geometry } from './geometry';
import { PointButtons } from './point-buttons';
import { TargetColumns, TargetDots } from './targets';
import { useDrag } from './use-drag';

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

export function Board({ geometry, view, names, turn, notice }: BoardProps): ReactNode {
  const t = useTranslations('backgammon.board');
  const { board, draft, moving } = turn;
  const { heldAt, handlers } = useDrag(geometry, moving);
  const roll = shownRoll(view, turn);
  const play = draft?.routes.length ? { seat: draft.seat, steps: stepsOf(draft) } : view.lastPlay;
  const freeHalf = otherHalf(rollingHalf(geometry, view.cubeOffer?.by ?? roll?.seat ?? geometry.bottom));
  const { value, owner } = view.cube;

  return (
    <div className={styles.board} role="group" aria-label={t('label')} data-dragging={heldAt !== null} {...handlers}>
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
        <div className={styles.notice} style={percentages(geometry, halfBox(geometry, freeHalf))}>
          <p>{notice}</p>
        </div>
      )}
      <PointButtons geometry={geometry} board={board} names={names} moving={moving} />
    </div>
  );
}
