import type { Side } from '@scorebook/series';
import { belongsTo, BISHOP, EMPTY, NOWHERE, PIECE_LETTERS, pieceAt, QUEEN, typeOf, type Cells } from './cells';

// Files and ranks. Opposite directions are as far from one end of the list as from the other.
// prettier-ignore
const HEADINGS = [
  [-1, -2], [1, -2], [-2, -1], [-1, -1], [0, -1], [1, -1], [2, -1], [-1, 0],
  [1, 0], [-2, 1], [-1, 1], [0, 1], [1, 1], [2, 1], [-1, 2], [1, 2],
] as const;

export const DIRECTIONS = 16;

function isLeap(files: number, ranks: number): boolean {
  return Math.abs(files * ranks) === 2;
}

function strikes(letter: string, files: number, ranks: number): boolean {
  if (isLeap(files, ranks)) return /n/i.test(letter);
  if (files * ranks === 0) return /[rqk]/i.test(letter);
  return /[bqk]/i.test(letter) || letter === (ranks > 0 ? 'P' : 'p');
}

/** By square and direction: the next square, or `NOWHERE` off the board. */
const NEIGHBOURS = /* @__PURE__ */ Int8Array.from({ length: 64 * DIRECTIONS }, (_, index) => {
  const [files, ranks] = HEADINGS[index % DIRECTIONS] ?? [0, 0];
  const square = Math.floor(index / DIRECTIONS);
  const [file, rank] = [(square & 7) + files, (square >> 3) + ranks];
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? NOWHERE : rank * 8 + file;
});

/** By piece: a bit for each direction in which it attacks. */
const STRIKES = /* @__PURE__ */ Int32Array.from(PIECE_LETTERS, (letter) =>
  HEADINGS.reduce((bits, [files, ranks], direction) => bits | (+strikes(letter, files, ranks) << direction), 0),
);

export function neighbour(square: number, direction: number): number {
  return NEIGHBOURS[square * DIRECTIONS + direction] ?? NOWHERE;
}

function workOutBearings(): Int8Array {
  const bearings = new Int8Array(64 * 64).fill(NOWHERE);
  for (let from = 0; from < 64; from++) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      for (let to = neighbour(from, direction); to !== NOWHERE; to = neighbour(to, direction)) {
        bearings[from * 64 + to] = direction;
        if (!strikesTowards(QUEEN, direction)) break;
      }
    }
  }
  return bearings;
}

/** By two squares: the direction from the first to the second, where a queen or a knight could go that way. */
const BEARINGS = /* @__PURE__ */ workOutBearings();

export function strikesTowards(piece: number, direction: number): boolean {
  return (((STRIKES[piece] ?? 0) >> direction) & 1) === 1;
}

export function slides(piece: number): boolean {
  return typeOf(piece) >= BISHOP && typeOf(piece) <= QUEEN;
}

/** Where a piece of this side stands that attacks the square from this direction, if one does. */
function attackerTowards(cells: Readonly<Cells>, square: number, direction: number, side: Side): number {
  const nearest = neighbour(square, direction);
  let found = nearest;
  if (strikesTowards(QUEEN, direction))
    while (found !== NOWHERE && cells[found] === EMPTY) found = neighbour(found, direction);
  if (found === NOWHERE) return NOWHERE;
  const piece = pieceAt(cells, found);
  const attacks = belongsTo(piece, side) && strikesTowards(piece, DIRECTIONS - 1 - direction);
  return attacks && (found === nearest || slides(piece)) ? found : NOWHERE;
}

export function isAttacked(cells: Readonly<Cells>, square: number, by: Side): boolean {
  for (let direction = 0; direction < DIRECTIONS; direction++)
    if (attackerTowards(cells, square, direction, by) !== NOWHERE) return true;
  return false;
}

/**
 * Whether `square` is attacked along the line that runs through `through`. A move to or from there changes no other
 * line.
 */
export function isAttackedThrough(cells: Readonly<Cells>, square: number, through: number, by: Side): boolean {
  const direction = BEARINGS[square * 64 + through] ?? NOWHERE;
  return direction !== NOWHERE && attackerTowards(cells, square, direction, by) !== NOWHERE;
}

/** The squares from which just this piece attacks a square. */
export function attackersOf(cells: Readonly<Cells>, square: number, piece: number): number[] {
  const reachesFar = slides(piece);
  let attackers: number[] = [];
  for (let bits = STRIKES[piece] ?? 0; bits !== 0; bits &= bits - 1) {
    // The lowest bit gives the piece's direction, and the way back from the square is its opposite.
    const direction = DIRECTIONS - 32 + Math.clz32(bits & -bits);
    let found = neighbour(square, direction);
    if (reachesFar) while (found !== NOWHERE && cells[found] === EMPTY) found = neighbour(found, direction);
    // There is seldom a second, and `push` would make room for many.
    if (found !== NOWHERE && cells[found] === piece)
      attackers = attackers.length === 0 ? [found] : [...attackers, found];
  }
  return attackers;
}
