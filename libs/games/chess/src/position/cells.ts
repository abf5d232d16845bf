import type { Side } from '@scorebook/series';

/** What stands on each square, from a1, b1 and so on to h8: `EMPTY`, or a type plus `BLACK` for a black piece. */
export type Cells = number[];

export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const BLACK = 8;
export const NOWHERE = -1;

/** As in a FEN, each at the index that is its piece. */
export const PIECE_LETTERS = '.PNBRQK..pnbrqk';

export function pieceOf(type: number, side: Side): number {
  return type + side * BLACK;
}

export function typeOf(piece: number): number {
  return piece & ~BLACK;
}

export function pieceAt(cells: Readonly<Cells>, square: number): number {
  return cells[square] ?? EMPTY;
}

export function belongsTo(piece: number, side: Side): boolean {
  return piece !== EMPTY && piece >> 3 === side;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** What a pawn's step adds to its square. */
export function pawnStep(side: Side): number {
  return side === 0 ? 8 : -8;
}

/** The a-file's square on a side's first rank. */
export function homeCorner(side: Side): number {
  return side * 56;
}
