import { ok, otherSeat, SEATS, type Refused, type Result } from '@scorebook/games-core';
import { BAR, countAt, hasBorneOff, HOME_EDGE, isSameBoard, startingBoard } from '../checkers/board';
import { largerFirst } from '../checkers/dice';
import { decodeMatchId } from '../ids/match-id';
import { decodePositionId } from '../ids/position-id';
import type { Situation } from '../ids/situation';
import { decodeXgid } from '../ids/xgid';
import { evolve, start } from '../match/evolve';
import { gameWonByBearingOff } from '../match/scoring';
import { plainSettings } from '../match/settings';
import type { BackgammonState, Board } from '../model';
import { refuse } from '../refusals';

interface Written {
  readonly board: Board;
  readonly situation: Situation;
}

const MONEY_PLAY: Situation = {
  status: 'playing',
  turn: 0,
  toAct: 0,
  dice: null,
  cube: { value: 1, owner: null },
  offer: null,
  resignation: 0,
  length: 0,
  score: [0, 0],
  crawford: false,
  jacoby: false,
  beavers: false,
};

/** An XGID, or a Position ID with or without a Match ID after a colon. */
function read(text: string): Result<Written> {
  const [positionId = '', matchId, ...more] = text.split(':');
  if (more.length > 0 || text.startsWith('XGID')) return decodeXgid(text);
  const situation = matchId === undefined ? ok(MONEY_PLAY) : decodeMatchId(matchId);
  if (!situation.ok) return situation;
  const board = decodePositionId(positionId, situation.value.turn);
  return board.ok ? ok({ board: board.value, situation: situation.value }) : board;
}

function whyImpossible({ board, situation: { length, score, crawford, cube, offer, turn } }: Written): Refused | null {
  if (SEATS.every((seat) => hasBorneOff(board, seat))) return refuse('both-borne-off');
  const isClosed = (checkers: readonly number[]): boolean =>
    checkers.slice(1, HOME_EDGE + 1).every((count) => count > 1);
  if (board.every((checkers) => countAt(checkers, BAR) > 0 && isClosed(checkers))) return refuse('both-closed-out');
  const isPlayedOut = SEATS.some((seat) => hasBorneOff(board, seat));
  if (length > 0 && Math.max(...score) >= length && !isPlayedOut) return refuse('score-ends-match', { length });
  if (crawford && !score.includes(length - 1) && !isPlayedOut) return refuse('crawford-without-match-point');
  if (crawford && (cube.value > 1 || offer)) return refuse('double-in-crawford');
  return offer === 'double' && cube.owner === otherSeat(turn) ? refuse('double-by-non-owner') : null;
}

function stateOf({ board, situation }: Written): BackgammonState {
  const { length, jacoby, beavers, score, crawford, cube, turn, dice, offer } = situation;
  const settings = { ...plainSettings(length), jacoby, beavers };
  const opening = evolve(start(settings), { type: 'game-started', game: 1, score, crawford });
  if (turn === 0 && !dice && !offer && cube.owner === null && isSameBoard(board, opening.board))
    return { ...opening, cube };
  const state = evolve(opening, { type: 'position-set', board, cube, turn });
  const winner = SEATS.find((seat) => hasBorneOff(board, seat));
  if (winner !== undefined) return { ...evolve(state, gameWonByBearingOff(state, winner)), score };
  if (dice) return evolve(state, { type: 'rolled', seat: turn, dice: largerFirst(dice) });
  if (!offer) return state;
  const cubeOffer = {
    by: offer === 'beaver' ? otherSeat(turn) : turn,
    value: cube.value * 2,
    beaver: offer !== 'double',
  };
  return { ...state, phase: 'doubled', cubeOffer };
}

export function setUp(text: string | null): Result<BackgammonState> {
  const written = text === null ? ok({ board: startingBoard(), situation: MONEY_PLAY }) : read(text.trim());
  return written.ok ? (whyImpossible(written.value) ?? ok(stateOf(written.value))) : written;
}
