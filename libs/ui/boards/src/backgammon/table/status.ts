import { formatPlay, type BackgammonView } from '@scorebook/backgammon';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import type { TableProps } from '../../shared/game-ui';
import type { Line } from '../../shared/table/line';
import { diceToPlay, obviousRoute, stepsOf } from '../play/draft';
import { BAR, countAt } from '../play/places';
import type { Turn } from '../play/use-turn';
import { diceText } from './wording';

export interface Situation extends Pick<TableProps, 'names' | 'toAct' | 'actions'> {
  readonly view: BackgammonView;
  readonly turn: Pick<Turn, 'board' | 'draft' | 'moving' | 'canConfirm' | 'sent'>;
  readonly news: Line | null;
}

/** What is awaited and, beneath it, what led there. When nothing is awaited, the news moves up. */
export function statusOf(situation: Situation): Line[] {
  const lines = [headline(situation), detail(situation)].filter((line) => line !== null);
  return lines.length === 0 && situation.view.game === 0 ? [{ key: 'not-started' }] : lines;
}

function headline({ view, names, toAct, actions, turn }: Situation): Line | null {
  const { resignation, cubeOffer, dice } = view;
  const may = (seat: Seat, type: string): boolean => actions[seat].some((action) => action.type === type);
  // On one device "you" would not say whose turn it is.
  const addressing = (seat: Seat): { who: string; name: string } => ({
    who: actions[seat].length > 0 && actions[otherSeat(seat)].length === 0 ? 'you' : 'named',
    name: names[seat],
  });

  if (view.phase === 'opening') return view.game > 0 && view.openingRolls.length === 0 ? { key: 'opening' } : null;
  if (view.phase === 'game-over') {
    const winner = SEATS.find((seat) => view.length > 0 && view.score[seat] >= view.length);
    if (winner !== undefined) return { key: 'match-won', values: { name: names[winner] } };
    if (toAct === null || view.length > 0) return null;
    const asked = SEATS.find((seat) => may(seat, 'ready'));
    return { key: asked === undefined ? 'awaiting' : 'next-game', values: addressing(asked ?? toAct) };
  }
  if (resignation) return { key: 'resigns', values: { name: names[resignation.by], level: resignation.level } };
  if (cubeOffer) {
    const offer = cubeOffer.beaver ? 'beaver' : 'double';
    return { key: 'doubled', values: { name: names[cubeOffer.by], value: cubeOffer.value, offer } };
  }
  if (view.turn === null) return null;
  if (!dice) {
    if (toAct === null) return null;
    return { key: may(view.turn, 'double') ? 'roll-or-double' : 'roll', values: addressing(view.turn) };
  }
  if (turn.sent) return { key: 'sending' };
  if (turn.canConfirm && turn.draft) {
    return { key: stepsOf(turn.draft).length < diceToPlay(dice).length ? 'confirm-short' : 'confirm' };
  }
  const task = countAt(turn.board, view.turn, BAR) > 0 ? 'enter' : 'move';
  return { key: toAct === null ? 'rolled' : task, values: { ...addressing(view.turn), dice: diceText(dice) } };
}

function detail({ view, turn: { draft, moving }, news }: Situation): Line | null {
  if (view.resignation) return { key: 'at-stake', values: { points: view.resignation.level * view.cube.value } };
  if (view.cubeOffer) return { key: 'drop-costs', values: { points: view.cube.value } };
  if (!draft) return news;
  const [obvious] = (moving && moving.selected !== null && obviousRoute(draft, moving.selected)) || [];
  if (obvious) return { key: 'selected', values: { die: obvious.die } };
  if (draft.routes.length === 0) return news;
  return { key: 'drafted', values: { move: formatPlay(draft.board, draft.seat, stepsOf(draft)) } };
}
