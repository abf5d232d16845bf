import { ok, type Refused, type Result } from '@scorebook/games-core';
import { Diagram } from '../diagram';
import { firstPlay, type ChessPlay } from '../play';
import { refuse } from '../refusals';

export const ORDINARY_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

const LONGEST_FEN = 200;
const CORNER_ROOKS: Readonly<Record<string, string>> = { H: 'K', A: 'Q', h: 'k', a: 'q' };

function placementFault(placement: string): Refused | null {
  const ranks = placement.replace(/[1-8]/g, (empty) => '.'.repeat(Number(empty))).split('/');
  if (placement.includes('.') || ranks.length !== 8 || !ranks.every((rank) => /^[kqrbnpKQRBNP.]{8}$/.test(rank)))
    return refuse('fen-placement');
  const count = (pieces: RegExp): number => placement.match(pieces)?.length ?? 0;
  if (count(/K/g) !== 1 || count(/k/g) !== 1) return refuse('one-king-each');
  if (/p/i.test(`${ranks[0]}${ranks[7]}`)) return refuse('pawn-on-end-rank');
  const crowded = Math.max(count(/P/g), count(/p/g)) > 8 || Math.max(count(/[A-Z]/g), count(/[a-z]/g)) > 16;
  return crowded ? refuse('too-many-chessmen') : null;
}

/** Fields after the side to move may be left out. */
export function parseFen(text: string, chess960: boolean): Result<ChessPlay> {
  const fields = text.length > LONGEST_FEN ? [] : text.trim().split(/\s+/);
  const [placement = '', side, rights = '-', enPassant = '-', quiet = '0', number = '1'] = fields;
  if (side === undefined || fields.length > 6 || !placement.includes('/')) return refuse('fen-fields');
  const fault = placementFault(placement);
  if (fault) return fault;
  if (side !== 'w' && side !== 'b') return refuse('fen-side');
  const castling = chess960 ? rights : rights.replace(/[HAha]/g, (file) => CORNER_ROOKS[file] ?? file);
  if (!(chess960 ? /^(-|[KQA-Hkqa-h]{1,4})$/ : /^(-|[KQkq]{1,4})$/).test(castling)) return refuse('fen-castling');
  if (!(side === 'w' ? /^(-|[a-h]6)$/ : /^(-|[a-h]3)$/).test(enPassant)) return refuse('fen-en-passant');
  if (!/^\d{1,5} \d{1,5}$/.test(`${quiet} ${number}`)) return refuse('fen-counters');

  const diagram = Diagram.fromFields(`${placement} ${side} ${castling} ${enPassant}`, chess960);
  if (!diagram.isLegal) return refuse('waiting-side-in-check');
  return ok(firstPlay(diagram, Number(quiet), Math.max(1, Number(number))));
}

export function formatFen({ diagram, quietPlies, moveNumber }: ChessPlay): string {
  return `${diagram.fields} ${quietPlies} ${moveNumber}`;
}
