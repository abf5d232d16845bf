import type { Pieces, Plan, Square } from '../grid/grid';
import type { Colour } from '../series/use-series';

const FILES = 'abcdefgh';

export function squareOf(name: string): Square {
  return { name, x: FILES.indexOf(name.charAt(0)) + 1, y: Number(name.charAt(1)) };
}

export const CHESS_PLAN: Plan = {
  shape: 'squares',
  size: 8,
  squares: [...FILES].flatMap((file) => [...'12345678'].map((rank) => squareOf(file + rank))),
};

/** Reads the first field of a FEN. A piece keeps its letter, a capital for White. */
export function piecesOf(placement: string): Pieces {
  const ranks = placement.replace(/\d/g, (empty) => ' '.repeat(Number(empty))).split('/');
  const entries = ranks.flatMap((rank, row) =>
    [...rank].map((piece, file) => [`${FILES[file]}${8 - row}`, piece] as const),
  );
  return Object.fromEntries(entries.filter(([, piece]) => piece !== ' '));
}

export function colourOf(piece: string): Colour {
  return piece === piece.toUpperCase() ? 'white' : 'black';
}

export function pieceOf(colour: Colour, role: string): string {
  return colour === 'white' ? role.toUpperCase() : role.toLowerCase();
}

export function squaresOf(pieces: Pieces, wanted: (piece: string) => boolean): string[] {
  return Object.entries(pieces).flatMap(([square, piece]) => (wanted(piece) ? [square] : []));
}
