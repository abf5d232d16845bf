import type { Ending } from '@scorebook/series';
import { isSamePosition } from '../board/position';
import { legalRoutes, mustCapture } from '../moves/routes';
import { nearestCount } from './draw-counts';
import { materialOf } from './material';
import { sideToMove, type DraughtsPlay } from './play';

/** The plies after which the present position has stood, in order. */
function occurrences({ position, ply, past }: DraughtsPlay): number[] {
  const plies = [ply];
  for (let link = past, at = ply - 1; link; link = link.earlier, at--)
    if (isSamePosition(link.position, position)) plies.unshift(at);
  return plies;
}

export function endingOf(play: DraughtsPlay): Ending | null {
  const { position } = play;
  const captures = mustCapture(position);
  if (!captures && legalRoutes(position).length === 0)
    return { winner: sideToMove(play) === 0 ? 1 : 0, reason: 'no-moves' };

  if (position.geometry.variant.oneEachDraws && !captures) {
    const { stronger, weaker } = materialOf(position);
    if (stronger.pieces === 1 && weaker.pieces === 1) return { winner: null, reason: 'one-each' };
  }
  const repeated = occurrences(play);
  if (repeated.length >= 3) return { winner: null, reason: 'threefold', repeated };
  const count = nearestCount(play.counts);
  return count && count.plies >= count.limit ? { winner: null, reason: count.rule } : null;
}
