import { castlingPly } from '../position/castling';
import { EMPTY, NOWHERE, PAWN, PIECE_LETTERS, QUEEN } from '../position/cells';
import { hasLegalPly, originsOf, plyBetween } from '../position/legal-plies';
import type { Ply } from '../position/ply';
import { positionAfter, withCells, type Position } from '../position/position';
import { sanWithoutCheck } from './san';

export interface PlainLine {
  /** In SAN. */
  readonly moves: string[];
  readonly end: Position;
  readonly last: Ply;
}

/** By character code: the type that a piece letter names. */
const TYPES = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  /[NBRQK]/.test(String.fromCharCode(code)) ? PIECE_LETTERS.indexOf(String.fromCharCode(code)) : PAWN,
);

function typeAt(text: string, at: number): number {
  return TYPES[text.charCodeAt(at)] ?? PAWN;
}

function squareAt(text: string, at: number): number {
  const file = text.charCodeAt(at) - 0x61;
  const rank = text.charCodeAt(at + 1) - 0x31;
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? rank * 8 + file : NOWHERE;
}

/** The legal move that SAN spells exactly so. */
function findPly(position: Position, san: string): Ply | undefined {
  if (san === 'O-O' || san === 'O-O-O') return castlingPly(position, san === 'O-O');
  if (san.length < 2) return undefined;
  const promotes = san[san.length - 2] === '=';
  const targetAt = san.length - (promotes ? 4 : 2);
  const target = targetAt < 0 ? NOWHERE : squareAt(san, targetAt);
  const promotedType = promotes ? typeAt(san, san.length - 1) : QUEEN;
  if (target === NOWHERE || promotedType === PAWN || promotedType > QUEEN) return undefined;
  const type = typeAt(san, 0);
  const captures = targetAt > 0 && san[targetAt - 1] === 'x';
  const origins = originsOf(position, type, target, captures);

  // Most moves name no origin, and then their spelling need not be made to be compared.
  if (origins.length === 1 && !promotes && targetAt === (type === PAWN ? 0 : captures ? 2 : 1)) {
    const ply = plyBetween(position, origins[0] ?? NOWHERE, target);
    return ply?.captures === captures && ply.promotedType === EMPTY ? ply : undefined;
  }
  const rivals: Ply[] = [];
  for (const origin of origins) {
    const ply = plyBetween(position, origin, target, promotedType);
    if (ply) rivals.push(ply);
  }
  return rivals.find((ply) => sanWithoutCheck(ply, rivals) === san);
}

/**
 * Plays moves on one board, which is several times as fast as making a position for each. Undefined unless all are
 * legal and in strict SAN, but for their checks.
 */
export function playPlainLine(start: Position, texts: readonly string[]): PlainLine | undefined {
  const cells = start.cells.slice();
  const moves: string[] = [];
  let position = withCells(start, cells);
  let last: Ply | undefined;
  for (const text of texts) {
    const mark = text[text.length - 1];
    const san = mark === '+' || mark === '#' ? text.slice(0, -1) : text;
    last = findPly(position, san);
    if (!last) return undefined;
    position = positionAfter(position, last, cells);
    moves.push(position.inCheck ? san + (hasLegalPly(position) ? '+' : '#') : san);
  }
  return last && { moves, end: position, last };
}
