import type { PieceType } from '../diagram';
import { nameOf } from '../squares';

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
const PIECES: ReadonlyMap<string, PieceType> = new Map([
  ['K', 'k'],
  ['Q', 'q'],
  ['R', 'r'],
  ['B', 'b'],
  ['N', 'n'],
]);

function isFile(text: string, at: number): boolean {
  return text.charCodeAt(at) >= 0x61 && text.charCodeAt(at) <= 0x68;
}

function isRank(text: string, at: number): boolean {
  return text.charCodeAt(at) >= 0x31 && text.charCodeAt(at) <= 0x38;
}

/** Reads strict SAN without a promotion, which is nearly every move of a file, faster than the patterns do. */
export function plainReading(text: string): Reading | undefined {
  const last = text.charAt(text.length - 1);
  const end = last === '+' || last === '#' ? text.length - 1 : text.length;
  if (end < 2) return undefined;
  if (!isRank(text, end - 1) || !isFile(text, end - 2))
    return text === 'O-O' ? 'kingside' : text === 'O-O-O' ? 'queenside' : undefined;
  const piece = PIECES.get(text.charAt(0)) ?? 'p';
  const start = piece === 'p' ? 0 : 1;
  let at = start;
  if (at < end - 2 && isFile(text, at)) at++;
  if (piece !== 'p' && at < end - 2 && isRank(text, at)) at++;
  const from = text.slice(start, at);
  if (at > 0 && text.charAt(at) === 'x') at++;
  const to = nameOf((text.charCodeAt(end - 1) - 0x31) * 8 + text.charCodeAt(end - 2) - 0x61);
  return at === end - 2 ? { piece, from, to, promotion: undefined } : undefined;
}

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

/** A pawn captures when it is said to come from another file. */
export function changesFile(from: string, to: string): boolean {
  return from >= 'a' && from[0] !== to[0];
}

/** The ways to read a text as a move, the likeliest first; none if it is not one. */
export function readingsOf(text: string): Reading[] {
  if (text.length > LONGEST_MOVE) return [];
  const bare = text
    .replace(/\s/g, '')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    .replace(/[‐-―−]/g, '-')
    .replace('×', 'x')
    .replace(MARKS, '');
  // Another language's bishop or knight, which in small letters would be a pawn's capture.
  if (/^[FH][x:]?[a-h][1-8]:?$/.test(bare)) return [];
  const lower = bare.toLowerCase();
  const asPiece = lower.charAt(0).toUpperCase() + lower.slice(1);
  // A capital B is a bishop for certain. A small one is the b-pawn first, and a bishop where that cannot be.
  const spellings = /^B./.test(bare) && bare.length > 2 ? [bare, asPiece] : [bare, lower, asPiece];
  return [...new Set(spellings)].flatMap((spelling) => read(spelling) ?? []);
}
