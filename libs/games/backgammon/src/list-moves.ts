import { ok, SEATS, type MovesRequest, type ReachedPosition, type Result, type Seat } from '@scorebook/games-core';
import { hasBorneOff } from './checkers/board';
import { parseDice } from './checkers/dice';
import { legalPlays } from './checkers/legal-plays';
import { formatPlay } from './checkers/notation';
import { decodeMatchId } from './ids/match-id';
import { decodePositionId, encodePositionId } from './ids/position-id';
import { decodeXgid } from './ids/xgid';
import { VARIANT } from './match/settings';
import type { Board, Dice } from './model';
import { refuse } from './refusals';

interface Turn {
  readonly board: Board;
  readonly seat: Seat;
  readonly dice: Dice | null;
}

/** Reads a Position ID, one with a Match ID after a colon, or an XGID. */
export function readTurn(text: string): Result<Turn> {
  const [positionId = '', matchId, ...more] = text.split(':');
  if (more.length > 0 || text.startsWith('XGID')) {
    const read = decodeXgid(text);
    if (!read.ok) return read;
    const { board, situation } = read.value;
    return ok({ board, seat: situation.turn, dice: situation.dice });
  }
  const board = decodePositionId(positionId, 0);
  if (!board.ok) return board;
  const situation = matchId === undefined ? ok(null) : decodeMatchId(matchId);
  return situation.ok ? ok({ board: board.value, seat: 0, dice: situation.value?.dice ?? null }) : situation;
}

export function listMoves(request: MovesRequest): Result<readonly ReachedPosition[]> {
  if ((request.variant ?? VARIANT) !== VARIANT) return refuse('unknown-variant');
  const turn = readTurn(request.position.trim());
  if (!turn.ok) return turn;
  const { board, seat } = turn.value;
  const dice = request.dice === undefined ? turn.value.dice : parseDice(request.dice);
  if (!dice) return refuse('bad-dice');
  if (SEATS.some((side) => hasBorneOff(board, side))) return ok([]);
  return ok(
    legalPlays(board, seat, dice).map((play) => ({
      move: formatPlay(board, seat, play.steps),
      position: encodePositionId(play.board, seat),
    })),
  );
}
