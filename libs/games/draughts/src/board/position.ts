import type { Pieces } from '../model';
import type { Geometry, Route, Square } from './geometry';
import { EMPTY, KING, letterOf, opponent, PARACHUTIST, pieceOf, type Colour, type Piece } from './pieces';
import { endOf, isCrownedOn, nameOf, startOf } from './squares';

export interface Position {
  readonly geometry: Geometry;
  readonly turn: Colour;
  /** By square, the piece that is in command there. */
  readonly tops: readonly Piece[];
  /** By square, the letters of the pieces beneath it, from the top down. Only the column games have any. */
  readonly under: readonly string[];
}

export function positionOf(geometry: Geometry, turn: Colour, pieces: Pieces): Position {
  const columns = geometry.layout.squares.map(({ name }) => pieces[name] ?? '');
  return {
    geometry,
    turn,
    tops: columns.map((column) => pieceOf(column.charAt(0))),
    under: columns.map((column) => column.slice(1)),
  };
}

export function startingPosition(geometry: Geometry): Position {
  return positionOf(geometry, geometry.firstColour, geometry.layout.start);
}

export function topOn({ tops }: Position, square: Square): Piece {
  return tops[square] ?? EMPTY;
}

export function columnOn(position: Position, square: Square): string {
  const top = topOn(position, square);
  return top === EMPTY ? '' : letterOf(top) + (position.under[square] ?? '');
}

export function piecesOf(position: Position): Pieces {
  const columns = position.tops.map((_, square) => [nameOf(position.geometry, square), columnOn(position, square)]);
  return Object.fromEntries(columns.filter(([, column]) => column !== '')) as Pieces;
}

export function isSamePosition(a: Position, b: Position): boolean {
  return (
    a.turn === b.turn && a.tops.every((top, square) => top === b.tops[square] && a.under[square] === b.under[square])
  );
}

function pieceAfter(position: Position, route: Route): Piece {
  const { geometry } = position;
  const piece = topOn(position, startOf(route)) & ~PARACHUTIST;
  const crowned =
    geometry.variant.crownsMidCapture && route.taken.length > 1
      ? route.path.some((square, index) => index > 0 && isCrownedOn(geometry, piece, square))
      : isCrownedOn(geometry, piece, endOf(route));
  return crowned ? piece | KING : piece;
}

/** Moves the pieces beneath the mover, and adds its victims to them. Uncovers what lay under each victim in `tops`. */
function restack(position: Position, route: Route, tops: Piece[]): string[] {
  const under = position.under.slice();
  let carried = under[startOf(route)] ?? '';
  under[startOf(route)] = '';
  for (const square of route.taken) {
    const rest = under[square] ?? '';
    carried += letterOf(tops[square] ?? EMPTY);
    tops[square] = pieceOf(rest.charAt(0));
    under[square] = rest.slice(1);
  }
  under[endOf(route)] = carried;
  return under;
}

export function positionAfter(position: Position, route: Route): Position {
  const { geometry, turn } = position;
  const tops = position.tops.slice();
  let { under } = position;
  if (geometry.variant.columns) under = restack(position, route, tops);
  else for (const square of route.taken) tops[square] = EMPTY;
  tops[startOf(route)] = EMPTY;
  tops[endOf(route)] = pieceAfter(position, route);
  return { geometry, turn: opponent(turn), tops, under };
}
