import { pipCount } from '../checkers/board';
import { encodeMatchId } from '../ids/match-id';
import { encodePositionId } from '../ids/position-id';
import type { GameStatus, Situation } from '../ids/situation';
import { encodeXgid } from '../ids/xgid';
import type { BackgammonState, BackgammonView } from '../model';
import { isGameInPlay, toAct } from './actions';

const STATUS_AFTER = { bearoff: 'over', resign: 'resigned', 'ply-limit': 'resigned', drop: 'dropped' } as const;

export function positionOf({ board, turn }: BackgammonState): string {
  return encodePositionId(board, turn ?? 0);
}

function statusOf({ game, phase, lastGame }: BackgammonState): GameStatus {
  if (game === 0) return 'none';
  return phase === 'game-over' && lastGame ? STATUS_AFTER[lastGame.reason] : 'playing';
}

function situationOf(state: BackgammonState): Situation {
  const { cube, dice, score, crawford, cubeOffer } = state;
  const { length, jacoby, beavers } = state.settings;
  const turn = state.turn ?? 0;
  const redouble = cubeOffer?.by === turn ? 'raccoon' : 'beaver';
  return {
    status: statusOf(state),
    turn,
    toAct: (isGameInPlay(state) ? toAct(state) : null) ?? turn,
    offer: cubeOffer && (cubeOffer.beaver ? redouble : 'double'),
    resignation: state.resignation?.level ?? 0,
    ...{ cube, dice, score, crawford, length, jacoby, beavers },
  };
}

export function viewOf(state: BackgammonState): BackgammonView {
  const { settings, draws, scoreBefore, declined, stopped, ...shown } = state;
  const situation = situationOf(state);
  return {
    ...shown,
    turn: isGameInPlay(state) ? state.turn : null,
    pips: [pipCount(state.board[0]), pipCount(state.board[1])],
    length: settings.length,
    ids: { position: positionOf(state), match: encodeMatchId(situation), xgid: encodeXgid(state.board, situation) },
  };
}
