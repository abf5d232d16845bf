import type { ChessMove } from '@scorebook/chess';
import type { Pieces } from '../grid/grid';
import { CHESS_PLAN, colourOf, pieceOf, squareOf } from './placement';

/**
 * The legal moves that going from one square to another can mean: four for a promotion, and otherwise one at most.
 * Putting the king on its rook always castles. Putting it where it will end does so unless it could just step there.
 */
export function movesBetween(moves: readonly ChessMove[], from: string, to: string): ChessMove[] {
  const own = moves.filter((move) => move.from === from && from !== to);
  const exact = own.filter((move) => (move.rook ?? move.to) === to);
  return exact.length > 0 ? exact : own.filter((move) => move.to === to);
}

export function legalTargets(moves: readonly ChessMove[], from: string): Set<string> {
  const ends = moves.filter((move) => move.from === from).flatMap(({ to, rook }) => [to, rook ?? to]);
  return new Set(ends.filter((square) => square !== from));
}

/** Where a piece might go after the opponent's move. That move may clear or fill any square, so nothing blocks. */
export function premoveTargets(pieces: Pieces, from: string): Set<string> {
  const piece = pieces[from] ?? '';
  const colour = colourOf(piece);
  const origin = squareOf(from);
  const rank = colour === 'white' ? origin.y : 9 - origin.y;

  const reachable = CHESS_PLAN.squares.filter(({ name, x, y }) => {
    const across = Math.abs(x - origin.x);
    const along = Math.abs(y - origin.y);
    const forward = colour === 'white' ? y - origin.y : origin.y - y;
    const castles =
      rank === 1 && along === 0 && (pieces[name] === pieceOf(colour, 'r') || (origin.x === 5 && across === 2));
    const reach: Readonly<Record<string, boolean>> = {
      p: (forward === 1 && across <= 1) || (forward === 2 && across === 0 && rank === 2),
      n: across * along === 2,
      b: across === along,
      r: across * along === 0,
      q: across === along || across * along === 0,
      k: Math.max(across, along) === 1 || castles,
    };
    return name !== from && reach[piece.toLowerCase()];
  });
  return new Set(reachable.map(({ name }) => name));
}

export function promotes(pieces: Pieces, from: string, to: string): boolean {
  return pieces[from]?.toLowerCase() === 'p' && [1, 8].includes(squareOf(to).y);
}
