import type { Refused } from '@scorebook/games-core';
import type { ChessPlay } from './play';
import { attackersOf } from './position/attacks';
import { BISHOP, KNIGHT, otherSide, PAWN, pieceAt, pieceOf, QUEEN, ROOK, type Cells } from './position/cells';
import { readFields } from './position/fields';
import { refuse } from './refusals';
import { nameOf } from './squares';

const PAWNS = 8;

function shadeOf(square: number): number {
  return (square + (square >> 3)) & 1;
}

function tooManyPromotions(cells: Cells, side: 0 | 1): Refused | null {
  const count = (type: number, shade?: number): number =>
    cells.filter((piece, at) => piece === pieceOf(type, side) && (shade === undefined || shade === shadeOf(at))).length;
  const surplus = [count(QUEEN) - 1, count(ROOK) - 2, count(KNIGHT) - 2, count(BISHOP, 0) - 1, count(BISHOP, 1) - 1];
  const promoted = surplus.reduce((sum, extra) => sum + Math.max(0, extra), 0);
  const missing = PAWNS - count(PAWN);
  return promoted > missing
    ? refuse('too-many-promotions', { side: side ? 'black' : 'white', promoted, missing })
    : null;
}

/** The faults that a FEN can have although it can be played from. Compositions in files may have them. */
export function whyImpossible({ diagram }: ChessPlay): Refused | null {
  const { cells, king, side } = readFields(diagram.fields, true);
  const checkers = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN].flatMap((type) =>
    attackersOf(cells, king, pieceOf(type, otherSide(side))),
  );
  // One check of two is discovered, so it comes from a piece that slides.
  const isShortRange = (square: number): boolean => pieceAt(cells, square) <= pieceOf(KNIGHT, otherSide(side));
  if (checkers.length > 2 || (checkers.length === 2 && checkers.every(isShortRange)))
    return refuse('impossible-check', { squares: checkers.map(nameOf).join(', ') });
  return tooManyPromotions(cells, 0) ?? tooManyPromotions(cells, 1);
}
