import { ok, type Result } from '@scorebook/games-core';
import type { PlayedLine } from '@scorebook/series';
import type { Diagram, PieceType, Ply } from '../diagram';
import { nextPlay, NULL_MOVE, sideToMove, type ChessPlay } from '../play';
import { refuse } from '../refusals';
import { fileOf } from '../squares';
import { castlingFault, moveFault } from './faults';
import { formatSan } from './san';
import { changesFile, plainReading, readingsOf, type Reading, type WrittenMove } from './written-move';

export interface Played {
  /** In SAN. */
  readonly move: string;
  readonly play: ChessPlay;
}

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

  const rivals = diagram.pliesTo(piece, to, changesFile(from, to), promotion);
  const meant = from === '' ? rivals : rivals.filter((rival) => rival.from.includes(from));
  const ply = meant[0];
  if (!ply) return moveFault(diagram, piece, written);
  if (meant.length > 1)
    return refuse('ambiguous-piece', { to, moves: meant.map((one) => makePly(play, one, rivals).move).join(', ') });
  if (ply.promotion !== promotion) return promotion ? refuse('not-a-promotion') : refuse('promotion-needed', { to });
  return ok(makePly(play, ply, rivals));
}

function makeReading(play: ChessPlay, reading: Reading): Result<Played> {
  return typeof reading === 'string' ? castle(play, reading === 'kingside') : makeWritten(play, reading);
}

/** These faults show that a pawn is in place for the move, so its small letter is not tried again as a piece's. */
const PAWN_FAULTS = ['promotion-needed', 'piece-pinned', 'check-not-answered', 'en-passant-expired'];

export function settlesReading(made: Result<Played>, text: string): boolean {
  if (made.ok) return true;
  const { code } = made.refusal;
  return PAWN_FAULTS.includes(code) || (code === 'pawn-captures-nothing' && /[x×:]/.test(text));
}

/** Makes a move that is given in any usual spelling, or says why it cannot be made. */
export function readMove(play: ChessPlay, text: string): Result<Played> {
  const plain = plainReading(text);
  const plainlyMade = plain && makeReading(play, plain);
  if (plainlyMade?.ok) return plainlyMade;

  let refused: Result<Played> | undefined;
  for (const reading of readingsOf(text)) {
    const made = makeReading(play, reading);
    if (settlesReading(made, text)) return made;
    refused ??= made;
  }
  return refused ?? refuse('unreadable-chess-move');
}

/**
 * Makes the first moves of a line at once, as far as its last capture or pawn move. The draw rules need none of the
 * positions before that.
 */
export function readPlainLine(play: ChessPlay, texts: readonly string[]): PlayedLine<ChessPlay> | undefined {
  const plies = texts.findLastIndex((text) => text >= 'a' || text.includes('x')) + 1;
  const line = play.diagram.afterLine(texts.slice(0, plies));
  if (!line) return undefined;
  const { diagram, moves } = line;
  const moveNumber = play.moveNumber + Math.floor((plies + sideToMove(play)) / 2);
  const last = { ply: line.last, move: moves[plies - 1] ?? '' };
  return { moves, play: { diagram, quietPlies: 0, moveNumber, plies: play.plies + plies, previous: null, last } };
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
