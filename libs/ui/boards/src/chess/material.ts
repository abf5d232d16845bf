import type { Pieces } from '../grid/grid';
import type { Colour } from '../series/use-series';
import { pieceOf, squaresOf } from './placement';

const WORTH = { q: 9, r: 5, b: 3, n: 3, p: 1 };

export interface Surplus {
  /** The pieces that this side has captured, after cancelling out equal trades. */
  readonly won: readonly string[];
  /** In pawns; negative when behind. */
  readonly lead: number;
}

export function surplusOf(pieces: Pieces, colour: Colour): Surplus {
  const opponent = colour === 'white' ? 'black' : 'white';
  const count = (wanted: string): number => squaresOf(pieces, (piece) => piece === wanted).length;
  const balance = Object.entries(WORTH).map(([role, worth]) => {
    const theirs = pieceOf(opponent, role);
    return { theirs, worth, more: count(pieceOf(colour, role)) - count(theirs) };
  });
  return {
    won: balance.flatMap(({ theirs, more }) => Array<string>(Math.max(more, 0)).fill(theirs)),
    lead: balance.reduce((sum, { worth, more }) => sum + worth * more, 0),
  };
}
