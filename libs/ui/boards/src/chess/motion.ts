import type { Pieces } from '../grid/grid';
import { STILL, type Motion } from '../grid/motion';
import { colourOf, squareOf } from './placement';

/** Castling changes four squares. More is a jump through the game, which is shown at once. */
const MOST_CHANGES = 4;

/** Works from the two positions alone, so that it serves a step back in a replay and a refused move too. */
export function motionBetween(before: Pieces, after: Pieces): Motion {
  const left = Object.entries(before).filter(([square, piece]) => after[square] !== piece);
  const reached = Object.entries(after).filter(([square, piece]) => before[square] !== piece);
  if (new Set([...left, ...reached].map(([square]) => square)).size > MOST_CHANGES) return STILL;

  const travellers = reached.flatMap(([to, arrived]) => {
    const promoted = (piece: string): boolean =>
      piece.toLowerCase() === 'p' && colourOf(piece) === colourOf(arrived) && [1, 8].includes(squareOf(to).y);
    const origin = left.find(([, piece]) => piece === arrived) ?? left.find(([, piece]) => promoted(piece));
    return origin ? [{ piece: origin[1], path: [origin[0], to] }] : [];
  });
  const leavers = left.filter(([square]) => travellers.every(({ path }) => path[0] !== square));
  return { travellers, leavers: leavers.map(([square, piece]) => ({ piece, square, hop: 0 })) };
}
