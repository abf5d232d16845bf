import { BLACK, KING, opponent, WHITE, type Colour } from '../board/pieces';
import type { Position } from '../board/position';

export interface Force {
  readonly colour: Colour;
  readonly pieces: number;
  readonly kings: number;
}

export interface Material {
  /** The side with more pieces, or either when they are level. */
  readonly stronger: Force;
  readonly weaker: Force;
}

function forceOf({ tops }: Position, colour: Colour): Force {
  let pieces = 0;
  let kings = 0;
  for (const piece of tops) {
    if (piece & colour) pieces++;
    if (piece === (colour | KING)) kings++;
  }
  return { colour, pieces, kings };
}

export function materialOf(position: Position): Material {
  const [white, black] = [forceOf(position, WHITE), forceOf(position, BLACK)];
  return white.pieces >= black.pieces ? { stronger: white, weaker: black } : { stronger: black, weaker: white };
}

/** A side holds the long diagonal while it alone has a piece there. */
export function holdsLongDiagonal({ geometry, tops }: Position, colour: Colour): boolean {
  const pieces = geometry.layout.squares.flatMap(({ x, y }, square) => (x === y ? (tops[square] ?? []) : []));
  return pieces.some((piece) => piece & colour) && !pieces.some((piece) => piece & opponent(colour));
}
