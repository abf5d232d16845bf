import { EMPTY, endOf, PIECE_LETTERS, startOf, WHITE, type Position, type Route } from '@scorebook/draughts';

/** A position's key is two independent halves of 32 bits. */
export type Half = 0 | 1;

const KINDS = PIECE_LETTERS.length;
const MOST_SQUARES = 64;
const BLACK_TO_MOVE = 0x5bd1e995;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const PIECE_KEYS = /* @__PURE__ */ Int32Array.from({ length: 2 * MOST_SQUARES * KINDS }, (_, index) =>
  scramble(Math.imul(index + 1, 0x9e3779b1)),
);

function keyOn({ geometry, tops, under }: Position, square: number, half: Half): number {
  let key = PIECE_KEYS[2 * (square * KINDS + (tops[square] ?? EMPTY)) + half] ?? 0;
  if (!geometry.variant.columns) return key;
  const beneath = under[square] ?? '';
  for (let index = 0; index < beneath.length; index++) key = scramble(key + beneath.charCodeAt(index));
  return key;
}

export function keyOf(position: Position, half: Half): number {
  const { tops, turn } = position;
  let key = turn === WHITE ? 0 : BLACK_TO_MOVE;
  for (let square = 0; square < tops.length; square++) if (tops[square] !== EMPTY) key ^= keyOn(position, square, half);
  return key;
}

export function keyAfter(key: number, before: Position, route: Route, after: Position, half: Half): number {
  // A longer capture may touch a square twice.
  if (route.taken.length > 1) return keyOf(after, half);
  const moved = key ^ BLACK_TO_MOVE ^ keyOn(before, startOf(route), half) ^ keyOn(after, endOf(route), half);
  if (route.taken.length === 0) return moved;
  const victim = route.taken[0] ?? 0;
  return moved ^ keyOn(before, victim, half) ^ (after.tops[victim] === EMPTY ? 0 : keyOn(after, victim, half));
}
