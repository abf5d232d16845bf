import type { DraughtsBoard, DrawCount } from '@scorebook/draughts';
import type { Pieces } from '../grid/grid';
import type { Line } from '../shared/table/line';
import { colourOf, rankOf } from './pieces';

/** The last move in words. A crowning shows only against the position `before` it. */
export function announcementOf({ pieces, lastMove }: DraughtsBoard, before: Pieces | null): Line | null {
  const [from = '', ...landings] = lastMove?.path ?? [];
  const to = landings.at(-1) ?? '';
  const piece = pieces[to];
  if (!lastMove || !piece) return null;
  const colour = colourOf(piece);
  const earlier = before?.[from];
  const rank = rankOf(earlier && colourOf(earlier) === colour ? earlier : piece);
  const crowned = rank !== 'king' && rankOf(piece) === 'king' ? 'yes' : 'no';
  const { taken } = lastMove;
  return {
    key: taken.length > 0 ? 'captured' : 'moved',
    values: { colour, rank, from, to, crowned, taken: taken.join(', ') },
  };
}

/** Kings shuffle for a move or two in any game, so the plain count is kept quiet until a quarter of it has run. */
export function drawCountOf(count: DrawCount | null): Line | null {
  if (!count || count.plies >= count.limit) return null;
  const plain = count.rule === 'no-progress';
  if (plain && 4 * count.plies < count.limit) return null;
  const moves = Math.ceil((count.limit - count.plies) / 2);
  return { key: plain ? 'no-progress' : 'endgame-count', values: { moves } };
}
