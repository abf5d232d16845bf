import { algebraicName, layoutOf, squareNumber, type Cell } from '../layout';
import type { BoardLayout } from '../model';
import { variantOf, type Variant } from '../variants';
import { BLACK, EMPTY, KING, PARACHUTIST, PIECE_LETTERS, WHITE, type Colour, type Piece } from './pieces';

/** An index into the layout's squares. */
export type Square = number;

export interface Route {
  /** The starting square and every landing square. */
  readonly path: readonly Square[];
  readonly taken: readonly Square[];
}

/** The squares in one direction, nearest first. */
export interface Ray {
  /** Opposite directions have opposite signs, and none is 0. */
  readonly direction: number;
  /** Positive towards Black's side, and 0 for sideways. */
  readonly rise: number;
  readonly squares: readonly Square[];
}

/** A square that a piece can step to or jump over, so that one look at it answers both. */
export interface Step {
  readonly to: Square;
  /** Made once, so that listing steps allocates no route. Null in a direction in which the piece only captures. */
  readonly route: Route | null;
  /** The square beyond; at the board's edge it is `to` itself, which is never free when there is a piece to jump. */
  readonly behind: Square;
  /** The step to try next when `to` is empty, and when it is not: a blocked king skips the rest of its ray. */
  readonly ifFree: Step | null;
  readonly ifBlocked: Step | null;
}

/** A square that could be jumped, chained like the steps. */
export interface Jump {
  readonly direction: number;
  readonly over: Square;
  readonly behind: Square;
  /** Those from `behind` on that the piece can reach. */
  readonly landings: readonly Square[];
  /** The jump to try next when `over` is empty, and when it is not. */
  readonly ifFree: Jump | null;
  readonly ifBlocked: Jump | null;
}

/** What a piece could do from a square of an empty board. A short piece differs only in having shorter chains. */
export interface Reach {
  readonly firstStep: Step | null;
  readonly firstJump: Jump | null;
}

/** A variant's rules, worked out for each square. */
export interface Geometry {
  readonly id: string;
  readonly variant: Variant;
  readonly layout: BoardLayout;
  readonly firstColour: Colour;
  readonly squareByName: ReadonlyMap<string, Square>;
  readonly rays: readonly (readonly Ray[])[];
  /** By square, then by piece, in one list. */
  readonly reach: readonly Reach[];
  /** By square, the flags of the colours that are crowned there. */
  readonly crowns: readonly number[];
}

// prettier-ignore
const AXES = {
  'dark-squares': [[1, 1], [-1, 1]],
  'all-squares': [[0, 1], [1, 0]],
  hexagons: [[1, 0], [0, 1], [1, 1]],
} as const;

function raysFrom({ shape, squares: cells }: BoardLayout, { x, y }: Cell): Ray[] {
  return AXES[shape].flatMap(([dx, dy], axis) =>
    [1, -1].map((sign) => {
      const squares: Square[] = [];
      for (let distance = sign; ; distance += sign) {
        const square = cells.findIndex((cell) => cell.x === x + dx * distance && cell.y === y + dy * distance);
        if (square < 0) break;
        squares.push(square);
      }
      return { direction: sign * (axis + 1), rise: sign * (shape === 'hexagons' ? dx + dy : dy), squares };
    }),
  );
}

function chainSteps(from: Square, rays: readonly Ray[], stepping: readonly Ray[], range: number): Step | null {
  let first: Step | null = null;
  for (const ray of rays.toReversed()) {
    const ifBlocked: Step | null = first;
    for (const [index, to] of [...ray.squares.slice(0, range).entries()].reverse()) {
      const route = stepping.includes(ray) ? { path: [from, to], taken: [] } : null;
      first = { to, route, behind: ray.squares[index + 1] ?? to, ifFree: first, ifBlocked };
    }
  }
  return first;
}

function chainJumps(rays: readonly Ray[], range: number): Jump | null {
  let first: Jump | null = null;
  for (const { direction, squares } of rays.toReversed()) {
    const ifBlocked: Jump | null = first;
    for (const [index, over] of [...squares.slice(0, range).entries()].reverse()) {
      const landings = squares.slice(index + 1, range + 1);
      const [behind] = landings;
      if (behind !== undefined) first = { direction, over, behind, landings, ifFree: first, ifBlocked };
    }
  }
  return first;
}

function reachOf(variant: Variant, piece: Piece, from: Square, rays: readonly Ray[]): Reach {
  const isBackward = ({ rise }: Ray): boolean => (piece & WHITE ? rise < 0 : rise > 0);
  const stepping = piece & KING ? rays : rays.filter((ray) => !isBackward(ray));
  const range = piece & KING && variant.flyingKings ? variant.size : 1;
  const jumping = piece & PARACHUTIST || variant.menCaptureBackward ? rays : stepping;
  return {
    firstStep: chainSteps(from, jumping, piece & PARACHUTIST ? [] : stepping, range),
    firstJump: chainJumps(jumping, range),
  };
}

function crownedOn({ shape, size }: BoardLayout, { x, y }: Cell): number {
  const isOnEdge = (edge: number): boolean => y === edge || (shape === 'hexagons' && x === edge);
  return (isOnEdge(size) ? WHITE : EMPTY) | (isOnEdge(1) ? BLACK : EMPTY);
}

/** Files name the squares of the usual boards either way, whatever the variant's own habit. */
function namesOf({ shape, size }: BoardLayout, cell: Cell): string[] {
  const isNumbered = shape === 'dark-squares' && size % 2 === 0;
  return isNumbered ? [algebraicName(cell), String(squareNumber(size, cell))] : [cell.name];
}

function workOut(id: string): Geometry {
  const variant = variantOf(id);
  const layout = layoutOf(id);
  const rays = layout.squares.map((cell) => raysFrom(layout, cell));
  return {
    id,
    variant,
    layout,
    firstColour: layout.firstColour === 'white' ? WHITE : BLACK,
    squareByName: new Map(
      layout.squares.flatMap((cell, square) => namesOf(layout, cell).map((name) => [name, square])),
    ),
    rays,
    reach: rays.flatMap((own, from) =>
      Array.from(PIECE_LETTERS, (letter, piece) => reachOf(variant, piece, from, letter === '.' ? [] : own)),
    ),
    crowns: layout.squares.map((cell) => crownedOn(layout, cell)),
  };
}

const geometries = new Map<string, Geometry>();

export function geometryOf(id: string): Geometry {
  const geometry = geometries.get(id) ?? workOut(id);
  geometries.set(id, geometry);
  return geometry;
}
