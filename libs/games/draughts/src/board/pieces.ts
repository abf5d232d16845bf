/** A piece is the flag of its colour, plus that of its kind unless it is a man. */
export type Piece = number;

export const EMPTY = 0;
export const WHITE = 1;
export const BLACK = 2;
export const KING = 4;
export const PARACHUTIST = 8;
/** Has no colour, so it blocks the way and cannot be taken. */
export const JUMPED = 16;

export type Colour = typeof WHITE | typeof BLACK;

/** The letters of `Pieces`, each at the index that is its piece. */
export const PIECE_LETTERS = '.wb..WB..pq';

export function letterOf(piece: Piece): string {
  return PIECE_LETTERS.charAt(piece);
}

/** No letter gives `EMPTY`. */
export function pieceOf(letter: string): Piece {
  return PIECE_LETTERS.indexOf(letter);
}

export function opponent(colour: Colour): Colour {
  return colour === WHITE ? BLACK : WHITE;
}
