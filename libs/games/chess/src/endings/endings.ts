import type { Ending } from '@scorebook/series';
import { sideToMove, type ChessPlay } from '../play';
import { isLocked } from './locked-pawns';

const FIFTY_MOVES = 100;
const SEVENTY_FIVE_MOVES = 150;
/** A position cannot come back in fewer plies. */
const SHORTEST_CYCLE = 4;

export const DEAD: Ending = { winner: null, reason: 'dead-position' };

function repetition(play: ChessPlay, times: number, reason: string): Ending | null {
  if (play.quietPlies < (times - 1) * SHORTEST_CYCLE) return null;
  const repeated = [play.plies];
  for (let earlier = play.previous?.previous; earlier; earlier = earlier.previous?.previous)
    if (earlier.diagram.equals(play.diagram)) repeated.push(earlier.plies);
  return repeated.length >= times ? { winner: null, reason, repeated: repeated.reverse() } : null;
}

function draw(reason: string): Ending {
  return { winner: null, reason };
}

/** Every ending but a locked pawn wall. */
export function plainEnding(play: ChessPlay): Ending | null {
  const { diagram } = play;
  if (!diagram.hasMove)
    return diagram.inCheck ? { winner: sideToMove(play) === 0 ? 1 : 0, reason: 'checkmate' } : draw('stalemate');
  if (diagram.isDeadByMaterial) return DEAD;
  return repetition(play, 5, 'fivefold') ?? (play.quietPlies >= SEVENTY_FIVE_MOVES ? draw('seventy-five-moves') : null);
}

/** Articles 5.1.1, 5.2 and 9.6. */
export function ending(play: ChessPlay): Ending | null {
  return plainEnding(play) ?? (isLocked(play.diagram) ? DEAD : null);
}

/** Articles 9.2 and 9.3. */
export function claim(play: ChessPlay): Ending | null {
  return repetition(play, 3, 'threefold') ?? (play.quietPlies >= FIFTY_MOVES ? draw('fifty-moves') : null);
}
