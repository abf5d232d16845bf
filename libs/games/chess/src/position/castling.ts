import { isAttacked } from './attacks';
import { EMPTY, homeCorner, KING, NOWHERE, otherSide } from './cells';
import { Ply } from './ply';
import { rookTarget, sideOfCastler, type Position } from './position';

/** The rook with which the side to move still has the right to castle on this wing. */
export function castlerOf({ castlers, side, king }: Position, kingside: boolean): number | undefined {
  return castlers.find((rook) => sideOfCastler(rook) === side && rook > king === kingside);
}

function allBetween(first: number, last: number, holds: (square: number) => boolean): boolean {
  for (let square = Math.min(first, last); square <= Math.max(first, last); square++) if (!holds(square)) return false;
  return true;
}

/** By the rules of Chess960, of which ordinary castling is one case. */
export function castlingPly(position: Position, kingside: boolean): Ply | undefined {
  const { cells, side, king } = position;
  const rook = castlerOf(position, kingside);
  if (rook === undefined) return undefined;
  const target = homeCorner(side) + (kingside ? 6 : 2);
  const isFree = (square: number): boolean => square === king || square === rook || cells[square] === EMPTY;
  if (!allBetween(king, target, isFree) || !allBetween(rook, rookTarget(target), isFree)) return undefined;
  // The rook may be all that shields the king's new square.
  const lifted = cells.slice();
  lifted[king] = lifted[rook] = EMPTY;
  const isCalm = allBetween(king, target, (square) => !isAttacked(lifted, square, otherSide(side)));
  return isCalm ? new Ply(KING, king, target, NOWHERE, EMPTY, rook) : undefined;
}
