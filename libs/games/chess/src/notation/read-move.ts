import { ok, type Result } from '@scorebook/games-core';
import type { Diagram, PieceType, Ply } from '../diagram';
import { nextPlay, NULL_MOVE, type ChessPlay } from '../play';
import { refuse } from '../refusals';
import { fileOf } from '../squares';
import { castlingFault, moveFault } from './faults';
import { changesFile, originsOf } from './origins';
import { formatSan } from './san';
import { readingsOf, type WrittenMove } from './written-move';

export interface Played {
  /** In SAN. */
  readonly move: string;
  readonly play: ChessPlay;
}

/** Nearly every move of a file is of this form, which kokopu reads faster than its moves can be searched from here. */
const PLAIN_SAN = /^(?:[KQRBN]x?[a-h][1-8]|(?:[a-h]x)?[a-h][2-7])[+#]?$/;

function makePly(play: ChessPlay, ply: Ply, rivals: readonly Ply[]): Played {
  const after = play.diagram.after(ply);
  const move = formatSan(ply, rivals, after);
  return { move, play: nextPlay(play, after, { ply, move }) };
}

function castle(play: ChessPlay, kingside: boolean): Result<Played> {
  const ply = play.diagram.castling(kingside);
  return ply ? ok(makePly(play, ply, [])) : castlingFault(play.diagram, kingside);
}

/** Given by squares, castling is the king's move onto its own rook, or its long move to the c- or g-file. */
function meansCastling(diagram: Diagram, { from, to }: WrittenMove): boolean {
  if (from.length < 2 || from[1] !== to[1] || to[1] !== (diagram.turn === 'w' ? '1' : '8')) return false;
  if (diagram.at(to) === `${diagram.turn}r`) return true;
  return Math.abs(fileOf(to) - fileOf(from)) > 1 && 'cg'.includes(to.charAt(0));
}

function makeWritten(play: ChessPlay, written: WrittenMove): Result<Played> {
  const { diagram } = play;
  const { from, to, promotion } = written;
  const piece = written.piece ?? (diagram.at(from).charAt(1) as PieceType);
  if (from.length === 2 && diagram.at(from) !== diagram.turn + piece) return refuse('no-piece-there', { from });
  if (piece === 'k' && meansCastling(diagram, written)) return castle(play, to > from);
  if (promotion === 'k' || promotion === 'p') return refuse('promotion-piece');

  const rivals: Ply[] = [];
  for (const origin of originsOf(diagram, piece, to, changesFile(from, to))) {
    const ply = diagram.ply(origin, to, promotion);
    if (ply && !ply.rook) rivals.push(ply);
  }
  const meant = from === '' ? rivals : rivals.filter((rival) => rival.from.includes(from));
  const [ply] = meant;
  if (!ply) return moveFault(diagram, piece, written);
  if (meant.length > 1)
    return refuse('ambiguous-piece', { to, moves: meant.map((one) => makePly(play, one, rivals).move).join(', ') });
  if (ply.promotion !== promotion) return promotion ? refuse('not-a-promotion') : refuse('promotion-needed', { to });
  return ok(makePly(play, ply, rivals));
}

/** Makes a move that is given in any usual spelling, or says why it cannot be made. */
export function readMove(play: ChessPlay, text: string): Result<Played> {
  const plain = PLAIN_SAN.test(text) && play.diagram.plyBySan(text);
  if (plain) return ok(makePly(play, plain, []));

  let refused: Result<Played> | undefined;
  for (const reading of readingsOf(text)) {
    const made = typeof reading === 'string' ? castle(play, reading === 'kingside') : makeWritten(play, reading);
    if (made.ok || made.refusal.code === 'promotion-needed') return made;
    refused ??= made;
  }
  return refused ?? refuse('unreadable-chess-move');
}

/** Only a file can hold a null move. */
export function passTurn(play: ChessPlay): Result<Played> {
  if (play.diagram.inCheck) return refuse('null-move-in-check');
  return ok({ move: NULL_MOVE, play: nextPlay(play, play.diagram.afterNullMove(), null) });
}

export function legalPlays(play: ChessPlay): Played[] {
  const plies = play.diagram.plies();
  return plies.map((ply) => {
    const { piece, to } = ply;
    const rivals = plies.filter((other) => other.piece === piece && other.to === to && !other.rook);
    return makePly(play, ply, rivals);
  });
}
