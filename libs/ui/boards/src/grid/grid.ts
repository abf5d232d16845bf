import { contains, type Box, type Position, type Size } from '../shared/board/measures';

/** The distance between neighbouring cells, in SVG units. Pieces are drawn to this measure. */
export const CELL = 100;

/** From a hexagon's centre to its corners. */
export const HEX_SIDE = CELL / Math.sqrt(3);
const HEX_MARGIN = 12;

export type Colour = 'white' | 'black';

/** By square name, a game's own code for what stands there. */
export type Pieces = Readonly<Record<string, string>>;

/** A playing square, with x and y from 1 as White sees them. */
export interface Square extends Position {
  readonly name: string;
}

export interface Plan {
  readonly shape: 'squares' | 'hexagons';
  readonly size: number;
  readonly squares: readonly Square[];
}

/** A square where it is drawn: x and y are its centre. */
export interface Cell extends Position {
  readonly square: Square;
  /** What a finger may hit. Among hexagons these interlock like bricks. */
  readonly zone: Box;
}

export interface Grid extends Size {
  readonly plan: Plan;
  readonly flipped: boolean;
  /** In reading order. */
  readonly cells: ReadonlyMap<string, Cell>;
}

export function gridOf(plan: Plan, flipped: boolean): Grid {
  const { shape, size, squares } = plan;
  const hexagons = shape === 'hexagons';
  const across = hexagons ? 1.5 * HEX_SIDE : CELL;
  const width = hexagons ? (size - 1) * across + 2 * (HEX_SIDE + HEX_MARGIN) : size * CELL;
  const height = size * CELL + (hexagons ? 2 * HEX_MARGIN : 0);
  const middle = (size + 1) / 2;
  const turn = flipped ? -1 : 1;

  const cellOf = (square: Square): Cell => {
    const right = hexagons ? square.y - square.x : square.x - middle;
    const up = (hexagons ? (square.x + square.y) / 2 : square.y) - middle;
    const x = width / 2 + turn * right * across;
    const y = height / 2 - turn * up * CELL;
    return { square, x, y, zone: { x: x - across / 2, y: y - CELL / 2, width: across, height: CELL } };
  };
  const cells = squares.map(cellOf).sort((a, b) => a.y - b.y || a.x - b.x);
  return { plan, flipped, width, height, cells: new Map(cells.map((cell) => [cell.square.name, cell])) };
}

export function centreOf(grid: Grid, name: string): Position {
  const cell = grid.cells.get(name);
  if (!cell) throw new Error(`This board has no square ${name}.`);
  return { x: cell.x, y: cell.y };
}

export function squareAt(grid: Grid, position: Position): string | undefined {
  return [...grid.cells.values()].find(({ zone }) => contains(zone, position))?.square.name;
}

export function translation({ x, y }: Position): string {
  return `translate(${x}px, ${y}px)`;
}

/** Equal for equal positions, in whatever order their squares are listed. */
export function keyOf(pieces: Pieces): string {
  return Object.entries(pieces).sort().join();
}
