import { KING, PARACHUTIST, WHITE, type Geometry, type Square } from '@scorebook/draughts';

export const MAN = 100;
/** What a flying king is worth beyond this goes to a side's first one, which alone changes the game. */
const FURTHER_FLYING_KING = 200;
const SHORT_KING = 135;
/** It can do nothing but wait for its jump. */
const WAITING_PARACHUTIST = 80;
/** By the steps that a man still needs in order to be crowned. */
const NEAR_CROWN = { flying: [0, 70, 30, 10], short: [0, 12, 6, 2] } as const;

/** A piece's worth on a full board and on an empty one. */
export interface SquareValue {
  readonly early: number;
  readonly late: number;
}

/** How far a square is to the right of the middle, from -1 to 1. */
export function wingOf({ layout: { shape, size, squares } }: Geometry, square: Square): number {
  const { x = 0, y = 0 } = squares[square] ?? {};
  return (shape === 'hexagons' ? 2 * (y - x) : 2 * x - size - 1) / (size - 1);
}

/** In a short king's steps. */
export function distanceBetween({ layout: { shape, squares } }: Geometry, from: Square, to: Square): number {
  const across = (squares[from]?.x ?? 0) - (squares[to]?.x ?? 0);
  const up = (squares[from]?.y ?? 0) - (squares[to]?.y ?? 0);
  if (shape === 'all-squares') return Math.abs(across) + Math.abs(up);
  return Math.max(Math.abs(across), Math.abs(up), shape === 'hexagons' ? Math.abs(across - up) : 0);
}

function stepsToCrown({ layout: { shape, size, squares } }: Geometry, piece: number, square: Square): number {
  const { x = 0, y = 0 } = squares[square] ?? {};
  const ranks = shape === 'hexagons' ? [x, y] : [y];
  return Math.min(...ranks.map((rank) => (piece & WHITE ? size - rank : rank - 1)));
}

function kingOn(geometry: Geometry, square: Square): number {
  const { variant, layout, rays } = geometry;
  if (variant.flyingKings) return FURTHER_FLYING_KING + (rays[square] ?? []).flatMap((ray) => ray.squares).length;
  const rank = Math.abs(2 * (layout.squares[square]?.y ?? 0) - layout.size - 1) / (layout.size - 1);
  return SHORT_KING + 10 - 6 * (rank + Math.abs(wingOf(geometry, square)));
}

/** Early on, men belong in the centre and on the back row. Later they must advance. */
export function squareValue(geometry: Geometry, piece: number, square: Square): SquareValue {
  if (piece & PARACHUTIST) return { early: WAITING_PARACHUTIST, late: WAITING_PARACHUTIST / 2 };
  if (piece & KING) return { early: kingOn(geometry, square), late: kingOn(geometry, square) };
  const { flyingKings, size } = geometry.variant;
  const steps = stepsToCrown(geometry, piece, square);
  const near = NEAR_CROWN[flyingKings ? 'flying' : 'short'][steps] ?? 0;
  const centre = 1 - Math.abs(wingOf(geometry, square));
  const guard = steps === size - 1 ? 4 + 12 * centre : 0;
  return {
    early: MAN + 7 * centre + guard + near / 2,
    late: MAN + 3 * centre + near + (20 * (size - 1 - steps)) / (size - 1),
  };
}
