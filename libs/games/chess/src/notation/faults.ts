import type { Refused } from '@scorebook/games-core';
import type { Diagram, PieceType } from '../diagram';
import { refuse } from '../refusals';
import { fileOf, forward, rankOf, shifted, SQUARES } from '../squares';
import { changesFile, type WrittenMove } from './written-move';

/** Why the side to move cannot castle. */
export function castlingFault(diagram: Diagram, kingside: boolean): Refused {
  const rookFile = diagram.castlingFile(kingside);
  if (!rookFile) return refuse('castling-right-lost');
  if (diagram.inCheck) return refuse('castling-in-check');
  const king = diagram.king(diagram.turn);
  const rook = rookFile + king.charAt(1);
  const files = [king, rook, ...(kingside ? 'fg' : 'cd')].map(fileOf);
  const span = SQUARES.slice(rankOf(king) * 8 + Math.min(...files), rankOf(king) * 8 + Math.max(...files) + 1);
  const square = span.find((crossed) => crossed !== king && crossed !== rook && diagram.at(crossed) !== '-');
  return square ? refuse('castling-blocked', { square }) : refuse('castling-through-check');
}

function emptyCaptureFault(diagram: Diagram, to: string): Refused | null {
  const { turn } = diagram;
  const passed = shifted(to, 0, -forward(turn));
  const victim = turn === 'w' ? 'bp' : 'wp';
  if (!passed || rankOf(to) !== (turn === 'w' ? 5 : 2) || diagram.at(passed) !== victim)
    return refuse('pawn-captures-nothing', { to });
  return diagram.fields.endsWith(to) ? null : refuse('en-passant-expired');
}

/** Why no piece of this type can make the move. */
export function moveFault(diagram: Diagram, piece: PieceType, { from: hint, to }: WrittenMove): Refused {
  const standing = diagram.at(to);
  if (standing[0] === diagram.turn) return refuse('own-piece-there', { to });
  const pawnCaptures = piece === 'p' && changesFile(hint, to);
  const from = diagram.origins(piece, to, pawnCaptures).find((square) => square.includes(hint));
  if (!from || (piece === 'p' && !pawnCaptures && standing !== '-')) return refuse('cannot-reach', { to });
  if (piece === 'k') return refuse('king-into-check', { to });
  const nothingToTake = pawnCaptures && standing === '-' && emptyCaptureFault(diagram, to);
  if (nothingToTake) return nothingToTake;
  return diagram.inCheck ? refuse('check-not-answered') : refuse('piece-pinned', { from });
}
