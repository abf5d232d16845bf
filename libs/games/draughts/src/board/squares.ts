import { ok, type Result } from '@scorebook/games-core';
import { quoted, refuse } from '../refusals';
import type { Geometry, Ray, Reach, Route, Square } from './geometry';
import { PIECE_LETTERS, type Piece } from './pieces';

const NO_REACH: Reach = { firstStep: null, firstJump: null };

export function nameOf({ layout }: Geometry, square: Square): string {
  return layout.squares[square]?.name ?? '';
}

export function readSquare({ squareByName }: Geometry, name: string): Result<Square> {
  const square = squareByName.get(name.toLowerCase().replace(/^0+/, ''));
  return square === undefined ? refuse('no-such-square', { square: quoted(name) }) : ok(square);
}

export function readSquares(geometry: Geometry, names: readonly string[]): Result<Square[]> {
  const squares: Square[] = [];
  for (const name of names) {
    const square = readSquare(geometry, name);
    if (!square.ok) return square;
    squares.push(square.value);
  }
  return ok(squares);
}

export function reachFrom({ reach }: Geometry, piece: Piece, square: Square): Reach {
  return reach[square * PIECE_LETTERS.length + piece] ?? NO_REACH;
}

export function rayTowards({ rays }: Geometry, from: Square, to: Square): Ray | undefined {
  return rays[from]?.find(({ squares }) => squares.includes(to));
}

export function isCrownedOn({ crowns }: Geometry, piece: Piece, square: Square): boolean {
  return ((crowns[square] ?? 0) & piece) !== 0;
}

export function startOf({ path }: Pick<Route, 'path'>): Square {
  return path[0] ?? 0;
}

export function endOf({ path }: Pick<Route, 'path'>): Square {
  return path[path.length - 1] ?? 0;
}
