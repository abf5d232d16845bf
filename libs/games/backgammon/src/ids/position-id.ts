import { ok, otherSeat, type Result, type Seat } from '@scorebook/games-core';
import { BAR, boardOf, countAt, isPossibleBoard, sideWith } from '../checkers/board';
import type { Board } from '../model';
import { refuse } from '../refusals';
import { bitsToText, textToBits } from './bits';

const CHARACTERS = 14;

export function encodePositionId(board: Board, onRoll: Seat): string {
  const bits: number[] = [];
  for (const side of [board[otherSeat(onRoll)], board[onRoll]]) {
    for (let point = 1; point <= BAR; point++) {
      for (let count = countAt(side, point); count > 0; count--) bits.push(1);
      bits.push(0);
    }
  }
  return bitsToText(bits, CHARACTERS);
}

/** The id does not say who is on roll, so the caller chooses that player's seat. */
export function decodePositionId(id: string, onRoll: Seat): Result<Board> {
  const bits = textToBits(id, CHARACTERS);
  if (!bits) return refuse('bad-position-id');
  const counts = bits
    .join('')
    .split('0')
    .map((run) => run.length);
  const waiting = sideWith((point) => countAt(counts, point - 1));
  const rolling = sideWith((point) => countAt(counts, BAR + point - 1));
  const board = boardOf(onRoll, rolling, waiting);
  const hasStrayCheckers = counts.slice(2 * BAR).some((count) => count > 0);
  return isPossibleBoard(board) && !hasStrayCheckers ? ok(board) : refuse('impossible-position');
}
