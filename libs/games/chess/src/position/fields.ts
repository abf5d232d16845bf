import type { Side } from '@scorebook/series';
import { indexOf, nameOf } from '../squares';
import { isAttacked } from './attacks';
import {
  EMPTY,
  homeCorner,
  KING,
  NOWHERE,
  otherSide,
  PAWN,
  pawnStep,
  PIECE_LETTERS,
  pieceAt,
  pieceOf,
  ROOK,
  type Cells,
} from './cells';
import { sideOfCastler, withEnPassant, type Position } from './position';

function readPlacement(placement: string): Cells {
  const ranks = placement.replace(/\d/g, (empty) => '.'.repeat(Number(empty))).split('/');
  const cells: Cells = [];
  for (const letter of ranks.reverse().join('')) cells.push(PIECE_LETTERS.indexOf(letter));
  return cells;
}

const [ZERO, SLASH] = ['0'.charCodeAt(0), '/'.charCodeAt(0)];

/** Built from character codes for speed, since a live board gets one placement for each legal move. */
export function writePlacement(cells: Cells): string {
  const codes: number[] = [];
  for (let corner = 56; corner >= 0; corner -= 8) {
    let empty = 0;
    for (let square = corner; square < corner + 8; square++) {
      const piece = pieceAt(cells, square);
      if (piece !== EMPTY && empty > 0) codes.push(ZERO + empty);
      if (piece !== EMPTY) codes.push(PIECE_LETTERS.charCodeAt(piece));
      empty = piece === EMPTY ? empty + 1 : 0;
    }
    if (empty > 0) codes.push(ZERO + empty);
    if (corner > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}

function kingOf(cells: Cells, side: Side): number {
  return cells.indexOf(pieceOf(KING, side));
}

/** The rooks on one wing, the outermost first. A king that is in a corner or off its first rank has moved, and has none. */
function rooksBeside(cells: Cells, side: Side, kingside: boolean): number[] {
  const [king, corner] = [kingOf(cells, side), homeCorner(side)];
  const rooks: number[] = [];
  if (king <= corner || king >= corner + 7) return rooks;
  for (let square = kingside ? corner + 7 : corner; square !== king; square += kingside ? -1 : 1)
    if (cells[square] === pieceOf(ROOK, side)) rooks.push(square);
  return rooks;
}

function readCastler(cells: Cells, rights: string, side: Side, kingside: boolean, chess960: boolean): number[] {
  const isStated = (letter: string): boolean => rights.includes(side === 0 ? letter.toUpperCase() : letter);
  const rooks = rooksBeside(cells, side, kingside);
  const byWing = isStated(kingside ? 'k' : 'q');
  if (!chess960) {
    const corner = homeCorner(side);
    return rooks.filter((rook) => byWing && kingOf(cells, side) === corner + 4 && rook === corner + (kingside ? 7 : 0));
  }
  const named = rooks.filter((rook, index) => isStated(nameOf(rook).charAt(0)) || (byWing && index === 0));
  // Two rooks of one wing cannot both have the right, and nothing tells which has.
  return named.length === 1 ? named : [];
}

function writeCastlers({ cells, castlers }: Position, chess960: boolean): string {
  const rights = castlers.map((rook) => {
    const side = sideOfCastler(rook);
    return { rook, side, kingside: rook > kingOf(cells, side) };
  });
  const byFile = chess960 && rights.some(({ side, kingside }) => rooksBeside(cells, side, kingside).length > 1);
  const letters = rights.map(({ rook, side, kingside }) => {
    const letter = byFile ? nameOf(rook).charAt(0) : kingside ? 'k' : 'q';
    return side === 0 ? letter.toUpperCase() : letter;
  });
  return letters.sort().join('') || '-';
}

/** The first four fields of a FEN, which must be well formed. Rights that cannot be used are dropped. */
export function readFields(fields: string, chess960: boolean): Position {
  const [placement = '', turn, rights = '-', enPassant = '-'] = fields.split(' ');
  const cells = readPlacement(placement);
  const side = turn === 'w' ? 0 : 1;
  const castlers = ([0, 1] as const).flatMap((owner) =>
    [false, true].flatMap((kingside) => readCastler(cells, rights, owner, kingside, chess960)),
  );
  const [king, enemyKing] = [kingOf(cells, side), kingOf(cells, otherSide(side))];
  const inCheck = isAttacked(cells, king, otherSide(side));
  const position: Position = { cells, side, king, enemyKing, inCheck, castlers, passed: NOWHERE };
  if (enPassant === '-') return position;
  const passed = indexOf(enPassant);
  const hasJustPassed =
    cells[passed - pawnStep(side)] === pieceOf(PAWN, otherSide(side)) &&
    cells[passed] === EMPTY &&
    cells[passed + pawnStep(side)] === EMPTY;
  return hasJustPassed ? withEnPassant(position, passed) : position;
}

export function writeFields(position: Position, chess960: boolean): string {
  const { cells, side, passed } = position;
  const enPassant = passed === NOWHERE ? '-' : nameOf(passed);
  return `${writePlacement(cells)} ${'wb'.charAt(side)} ${writeCastlers(position, chess960)} ${enPassant}`;
}
