import { EMPTY, openJump, reachFrom, type Position } from '@scorebook/draughts';

/** Whether the side that has just moved could capture, were it to move again. */
export function isThreatened({ geometry, tops, turn }: Position): boolean {
  for (let square = 0; square < tops.length; square++) {
    const piece = tops[square] ?? EMPTY;
    if (piece !== EMPTY && !(piece & turn) && openJump(tops, reachFrom(geometry, piece, square).firstJump, turn))
      return true;
  }
  return false;
}
