import type { Ending, Side } from '@scorebook/series';
import type { Diagram } from '../diagram';
import { legalPlays } from '../notation/read-move';
import type { ChessPlay } from '../play';
import { fileOf, rankOf, SQUARES } from '../squares';

/** Enough to see a forced capture of the last piece, or a forced stalemate. */
const PLIES_SEARCHED = 4;

function hasMatingMaterial(diagram: Diagram, side: Side): boolean {
  let [own, enemy] = ['', ''];
  const bishopShades = new Set<number>();
  for (const square of SQUARES) {
    const [colour, piece = 'k'] = diagram.at(square);
    if (piece === 'k') continue;
    if (colour === 'wb'[side]) own += piece;
    else enemy += piece;
    if (piece === 'b') bishopShades.add((fileOf(square) + rankOf(square)) % 2);
  }
  // A minor piece mates only a king that its own pieces hem in. A queen beside that king can always take the knight,
  // and a queen or rook there can take or block the bishop.
  if (own === 'n') return /[^q]/.test(enemy);
  if (/^b+$/.test(own)) return bishopShades.size > 1 || /[np]/.test(enemy);
  return own !== '';
}

/** Articles 5.1.2 and 6.9. It is false only where no mate is possible for certain; the rest is for an arbiter. */
export function canWin(
  play: ChessPlay,
  side: Side,
  ending: (play: ChessPlay) => Ending | null,
  depth = PLIES_SEARCHED,
): boolean {
  const ended = ending(play);
  if (ended) return ended.winner === side;
  if (!hasMatingMaterial(play.diagram, side)) return false;
  return depth === 0 || legalPlays(play).some((next) => canWin(next.play, side, ending, depth - 1));
}
