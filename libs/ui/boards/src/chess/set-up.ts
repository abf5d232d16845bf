import type { Pieces } from '../grid/grid';
import type { Arrangement } from '../grid/position-grid';
import { pieceOf, piecesOf, squaresOf } from './placement';

export const CASTLINGS = ['K', 'Q', 'k', 'q'] as const;

export interface ChessSetUp extends Arrangement {
  readonly castling: readonly string[];
  readonly moveNumber: number;
}

const FILES = [...'abcdefgh'];

/** Chess960 may name a right by its rook's file. */
function wingOf(right: string, pieces: Pieces): string {
  if (/[kq]/i.test(right)) return right;
  const colour = right === right.toUpperCase() ? 'white' : 'black';
  const [king = ''] = squaresOf(pieces, (piece) => piece === pieceOf(colour, 'k'));
  return pieceOf(colour, right.toLowerCase() > king.charAt(0) ? 'k' : 'q');
}

export function readSetUp(fen: string, turnPasses: boolean): ChessSetUp {
  const [placement = '', side, rights = '', , , number] = fen.split(' ');
  const pieces = piecesOf(placement);
  return {
    pieces,
    turn: (side === 'w') !== turnPasses ? 'white' : 'black',
    castling: [...rights.replace('-', '')].map((right) => wingOf(right, pieces)),
    moveNumber: Number(number) + Number(turnPasses && side === 'b'),
  };
}

export function writeSetUp({ pieces, turn, castling, moveNumber }: ChessSetUp): string {
  const ranks = [...'87654321'].map((rank) => FILES.map((file) => pieces[file + rank] ?? '.').join(''));
  const placement = ranks.join('/').replace(/\.+/g, ({ length }) => String(length));
  const rights = CASTLINGS.filter((right) => castling.includes(right)).join('') || '-';
  return `${placement} ${turn.charAt(0)} ${rights} - 0 ${moveNumber}`;
}

const KNIGHT_PAIRS = [0, 1, 2, 3].flatMap((first) => [1, 2, 3, 4].slice(first).map((second) => [first, second]));

/** The start with this number, from 0 to 959, in Scharnagl's numbering. */
export function chess960Start(number: number): ChessSetUp {
  const knights = KNIGHT_PAIRS[Math.floor(number / 96)] ?? [];
  const rank = [...'rkr'];
  for (const at of knights) rank.splice(at, 0, 'n');
  rank.splice(Math.floor(number / 16) % 6, 0, 'q');
  const bishops = [2 * (number % 4) + 1, 2 * (Math.floor(number / 4) % 4)].sort();
  for (const at of bishops) rank.splice(at, 0, 'b');
  const black = rank.join('');
  return readSetUp(`${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`, false);
}
