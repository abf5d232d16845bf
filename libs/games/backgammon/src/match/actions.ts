import { otherSeat, type Seat } from '@scorebook/games-core';
import { legalPlays } from '../checkers/legal-plays';
import { formatPlay } from '../checkers/notation';
import type { BackgammonAction, BackgammonState, WinLevel } from '../model';
import { whyNoBeaver, whyNoDouble } from './cube';
import { outcomeOf } from './scoring';

export const WIN_LEVELS: readonly WinLevel[] = [1, 2, 3];

/** Who must roll, move or answer a double, leaving aside any resignation on offer. */
export function toPlay({ cubeOffer, turn }: BackgammonState): Seat {
  return cubeOffer ? otherSeat(cubeOffer.by) : (turn ?? 0);
}

export function toAct(state: BackgammonState): Seat | null {
  if (outcomeOf(state)) return null;
  if (state.phase === 'game-over') return state.ready[0] ? 1 : 0;
  return state.resignation ? otherSeat(state.resignation.by) : toPlay(state);
}

export function isGameInPlay({ phase }: BackgammonState): boolean {
  return phase !== 'opening' && phase !== 'game-over';
}

export function isBetweenGames({ phase, settings }: BackgammonState): boolean {
  return phase === 'game-over' && settings.length === 0;
}

export function wasDeclined({ declined }: BackgammonState, seat: Seat, level: WinLevel): boolean {
  return declined.some((offer) => offer.by === seat && offer.level === level);
}

export function actions(state: BackgammonState, seat: Seat): readonly BackgammonAction[] {
  if (outcomeOf(state)) return [];
  if (isBetweenGames(state)) return state.ready[seat] ? [{ type: 'stop' }] : [{ type: 'ready' }, { type: 'stop' }];
  if (!isGameInPlay(state) || state.resignation?.by === seat) return [];
  return [...(toPlay(state) === seat ? playActions(state, seat) : []), ...resignationActions(state, seat)];
}

function playActions(state: BackgammonState, seat: Seat): BackgammonAction[] {
  const { board, dice, cubeOffer } = state;
  if (dice) {
    return legalPlays(board, seat, dice).map(({ steps }) => ({ type: 'move', move: formatPlay(board, seat, steps) }));
  }
  if (!cubeOffer) return whyNoDouble(state, seat) ? [{ type: 'roll' }] : [{ type: 'roll' }, { type: 'double' }];
  const answers: BackgammonAction[] = [{ type: 'take' }, { type: 'drop' }];
  return whyNoBeaver(state) ? answers : [...answers, { type: 'beaver' }];
}

function resignationActions(state: BackgammonState, seat: Seat): BackgammonAction[] {
  if (state.resignation) {
    return [{ type: 'accept-resignation', level: state.resignation.level }, { type: 'decline-resignation' }];
  }
  return WIN_LEVELS.filter((level) => !wasDeclined(state, seat, level)).map((level) => ({ type: 'resign', level }));
}
