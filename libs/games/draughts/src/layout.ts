import type { BoardLayout } from './model';
import { variantOf, type Variant } from './variants';

export type Cell = BoardLayout['squares'][number];

export function algebraicName({ x, y }: Omit<Cell, 'name'>): string {
  return `${'abcdefghij'.charAt(x - 1)}${y}`;
}

/** Numbers run as one reads, from Black's back row. */
export function squareNumber(size: number, { x, y }: Omit<Cell, 'name'>): number {
  return ((size - y) * size) / 2 + Math.ceil(x / 2);
}

function isPlayedOn({ shape, size }: Variant, x: number, y: number): boolean {
  if (shape === 'hexagons') return Math.abs(x - y) < size / 2;
  return shape === 'all-squares' || (x + y) % 2 === 0;
}

/** In the order in which a FEN lists them. */
function cellsOf(variant: Variant): Cell[] {
  const { size, naming } = variant;
  const line = Array.from({ length: size }, (_, index) => index + 1);
  const places = line.flatMap((x) => line.filter((y) => isPlayedOn(variant, x, y)).map((y) => ({ x, y })));
  if (naming === 'letters') return places.map((place) => ({ name: algebraicName(place), ...place }));
  return places
    .sort((a, b) => squareNumber(size, a) - squareNumber(size, b))
    .map((place, index) => ({ name: String(index + 1), ...place }));
}

function startingPiece({ shape, size, home: [first, last], parachutists }: Variant, { x, y }: Cell): string {
  const isHome = (file: number, rank: number): boolean =>
    rank >= first && rank <= last && (shape !== 'hexagons' || file <= last);
  if (isHome(x, y)) return 'w';
  if (isHome(size + 1 - x, size + 1 - y)) return 'b';
  if (parachutists && y === size) return 'p';
  return parachutists && y === 1 ? 'q' : '';
}

export function layoutOf(id: string): BoardLayout {
  const variant = variantOf(id);
  const { shape, size, firstColour, naming } = variant;
  const squares = cellsOf(variant);
  const pieces = squares.map((cell) => [cell.name, startingPiece(variant, cell)] as const);
  return { shape, size, firstColour, naming, squares, start: Object.fromEntries(pieces.filter(([, piece]) => piece)) };
}
