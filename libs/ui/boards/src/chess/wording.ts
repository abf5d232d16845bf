import type { ChessBoard } from '@scorebook/chess';
import type { Line } from '../shared/table/line';
import { colourOf, piecesOf } from './placement';

export function isCapture({ lastMove }: ChessBoard): boolean {
  return lastMove?.move.includes('x') ?? false;
}

/** The last move in words. */
export function announcementOf(board: ChessBoard): Line | null {
  const { lastMove } = board;
  const piece = lastMove && piecesOf(board.placement)[lastMove.to];
  if (!piece) return null;
  const { move, to, promotion, rook } = lastMove;
  const colour = colourOf(piece);
  const check = move.endsWith('#') ? 'mate' : board.check ? 'check' : 'none';
  if (rook) return { key: 'castled', values: { colour, check, wing: to.startsWith('g') ? 'king' : 'queen' } };
  const role = promotion ? 'p' : piece.toLowerCase();
  const action = isCapture(board) ? 'takes' : 'goes';
  return { key: 'moved', values: { colour, role, action, to, promotion: promotion ?? 'none', check } };
}
