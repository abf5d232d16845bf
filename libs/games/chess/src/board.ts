import type { ChessBoard, ChessMove } from './model';
import { placementOf } from './notation/fen';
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
  return { placement: placementOf(diagram), check, lastMove: lastMoveOf(play) };
}

export function legalMoves(play: ChessPlay): ChessMove[] {
  return legalPlays(play).flatMap(({ play: next }) => {
    const move = lastMoveOf(next);
    return move ? { ...move, after: placementOf(next.diagram) } : [];
  });
}
