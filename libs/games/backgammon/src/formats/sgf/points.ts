import type { BySeat, Seat } from '@scorebook/games-core';
import { BAR, countAt, facing, OFF, sideWith } from '../../checkers/board';
import { MOST_WRITTEN_MOVES, type WrittenMove } from '../../checkers/notation';
import type { Board, Checkers } from '../../model';

/** Indexed by White's points. Black's run the other way, but the bar and the tray are the same letters for both. */
const LETTERS = 'zabcdefghijklmnopqrstuvwxy';

export const COLOURS: BySeat<string> = ['W', 'B'];

export function seatOfColour(colour: string | undefined): Seat | null {
  const index = COLOURS.indexOf(colour?.trim().toUpperCase() ?? '');
  return index === 0 || index === 1 ? index : null;
}

function asWhite(seat: Seat, point: number): number {
  return seat === 0 || point === OFF || point === BAR ? point : facing(point);
}

export function letterOf(seat: Seat, point: number): string {
  return LETTERS.charAt(asWhite(seat, point));
}

export function readSteps(seat: Seat, letters: string): WrittenMove[] | undefined {
  if (!/^(?:[a-y][a-xz])*$/.test(letters) || letters.length > 2 * MOST_WRITTEN_MOVES) return undefined;
  const pointAt = (index: number): number => asWhite(seat, LETTERS.indexOf(letters.charAt(index)));
  const moves: WrittenMove[] = [];
  for (let at = 0; at < letters.length; at += 2) moves.push({ from: pointAt(at), to: pointAt(at + 1), starred: false });
  return moves;
}

/** One value for each checker in play. */
export function writeCheckers(seat: Seat, checkers: Checkers): string {
  return checkers.map((count, point) => (point === OFF ? '' : `[${letterOf(seat, point)}]`.repeat(count))).join('');
}

/** Empties the points that `AE` names, singly or as ranges such as `a:y`, then adds the checkers of `AW` and `AB`. */
export function editBoard(board: Board, emptied: readonly string[], added: BySeat<readonly string[]>): Board {
  const side = (seat: Seat): Checkers =>
    sideWith((point) => {
      const letter = letterOf(seat, point);
      const covers = (range: string): boolean => range.charAt(0) <= letter && letter <= range.slice(-1);
      return (emptied.some(covers) ? 0 : countAt(board[seat], point)) + added[seat].filter(covers).length;
    });
  return [side(0), side(1)];
}
