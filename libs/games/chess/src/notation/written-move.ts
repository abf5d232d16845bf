import type { PieceType } from '../diagram';

/** What a text says about a move, whatever the position. */
export interface WrittenMove {
  /** Undefined where both squares are given with no letter, as in `g1f3`. */
  readonly piece: PieceType | undefined;
  /** As much of the starting square as is written: nothing, a file, a rank or both. */
  readonly from: string;
  readonly to: string;
  readonly promotion: PieceType | undefined;
}

export type Reading = WrittenMove | 'kingside' | 'queenside';

const CASTLING = /^[O0o]-?[O0o](-?[O0o])?$/;
const MOVE = /^([KQRBNP]?)([a-h]?[1-8]?)[-x:]?([a-h][1-8]):?(?:[=/(]?([KQRBNPkqrbnp])\)?)?$/;
const MARKS = /(?:e\.?p\.?)?[+#]{0,2}(?:e\.?p\.?)?[!?]{0,2}$/;
const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const LONGEST_MOVE = 24;

function read(text: string): Reading | undefined {
  const parts = MOVE.exec(text);
  if (!parts) {
    const castling = CASTLING.exec(text);
    return castling ? (castling[1] ? 'queenside' : 'kingside') : undefined;
  }
  const [, letter = '', from = '', to = '', promotion] = parts;
  const unnamed = from.length === 2 ? undefined : 'p';
  return {
    piece: letter ? (letter.toLowerCase() as PieceType) : unnamed,
    from,
    to,
    promotion: promotion?.toLowerCase() as PieceType | undefined,
  };
}

/** The ways to read a text as a move, the likeliest first; none if it is not one. */
export function readingsOf(text: string): Reading[] {
  if (text.length > LONGEST_MOVE) return [];
  // Files spell castling and moves such as Nbd2 properly, and are read in bulk.
  const proper = /^[KQRBNO]/.test(text) && read(text);
  if (proper) return [proper];
  const bare = text
    .replace(/\s/g, '')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    .replace(/[‐-―−]/g, '-')
    .replace('×', 'x')
    .replace(MARKS, '');
  const lower = bare.toLowerCase();
  const asPiece = lower.charAt(0).toUpperCase() + lower.slice(1);
  // A capital B is a bishop for certain. A small one is the b-pawn first, and a bishop where that cannot be.
  const spellings = /^B./.test(bare) && bare.length > 2 ? [bare, asPiece] : [bare, lower, asPiece];
  return [...new Set(spellings)].flatMap((spelling) => read(spelling) ?? []);
}
