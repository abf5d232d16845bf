import type { ChessBoard, ChessMove } from './model';
import { legalPlays } from './notation/read-move';
import type { ChessPlay } from './play';

function lastMoveOf({ last }: ChessPlay): ChessBoard['lastMove'] {
  if (!last) return null;
  const { from, to, promotion, rook } = last.ply;
  return { move: last.move, from, to, ...(promotion && { promotion }), ...(rook && { rook }) };
}

export function boardOf(play: ChessPlay): ChessBoard {
  const { diagram } = play;
  const check = diagram.inCheck ? diagram.king(diagram.turn) : null;
  return { placement: diagram.placement, check, lastMove: lastMoveOf(play) };
}

/** The actions and the view of one position are asked for one after the other. */
let latest: { readonly play: ChessPlay; readonly moves: readonly ChessMove[] } | undefined;

export function legalMoves(play: ChessPlay): readonly ChessMove[] {
  if (latest?.play === play) return latest.moves;
  const moves = legalPlays(play).flatMap(({ play: next }) => {
    const move = lastMoveOf(next);
    return move ? Object.assign(move, { after: next.diagram.placement }) : [];
  });
  latest = { play, moves };
  return moves;
}
