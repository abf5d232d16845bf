import { playPlainLine } from './notation/plain-line';
import { isAttacked } from './position/attacks';
import { castlerOf, castlingPly } from './position/castling';
import { BISHOP, BLACK, EMPTY, KING, KNIGHT, PIECE_LETTERS, pieceAt, typeOf } from './position/cells';
import { readFields, writeFields, writePlacement } from './position/fields';
import { countLeaves, hasLegalPly, legalPlies, originsOf, plyBetween } from './position/legal-plies';
import type { PieceType, Ply, Promotion } from './position/ply';
import { isSamePosition, positionAfter, positionAfterPass, type Position } from './position/position';
import { scharnaglRank } from './position/scharnagl';
import { indexOf, nameOf } from './squares';

export type Colour = 'w' | 'b';
export type { PieceType, Ply };

const TYPES: Readonly<Record<PieceType, number>> = { p: 1, n: 2, b: 3, r: 4, q: 5, k: 6 };

/** An immutable position without its move counters, with squares and pieces by name. */
export class Diagram {
  private constructor(
    private readonly position: Position,
    private readonly chess960: boolean,
  ) {}

  /** The four fields must be well formed. Castling and en passant rights that cannot be used are dropped. */
  static fromFields(fields: string, chess960: boolean): Diagram {
    return new Diagram(readFields(fields, chess960), chess960);
  }

  static fromScharnagl(number: number): Diagram {
    const rank = scharnaglRank(number);
    return Diagram.fromFields(`${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w KQkq -`, true);
  }

  get turn(): Colour {
    return this.position.side === 0 ? 'w' : 'b';
  }

  /** The first field of a FEN. */
  get placement(): string {
    return writePlacement(this.position.cells);
  }

  /** The first four fields of a FEN. */
  get fields(): string {
    return writeFields(this.position, this.chess960);
  }

  /** Whether the side that is not to move is out of check. */
  get isLegal(): boolean {
    const { cells, enemyKing, side } = this.position;
    return !isAttacked(cells, enemyKing, side);
  }

  get inCheck(): boolean {
    return this.position.inCheck;
  }

  get hasMove(): boolean {
    return hasLegalPly(this.position);
  }

  /** Bare kings, one knight in all, or only bishops of one square colour. */
  get isDeadByMaterial(): boolean {
    let knights = 0;
    let bishopShades = 0;
    for (let square = 0; square < 64; square++) {
      const type = typeOf(pieceAt(this.position.cells, square));
      if (type === KNIGHT) knights++;
      else if (type === BISHOP) bishopShades |= 1 << ((square + (square >> 3)) & 1);
      else if (type !== EMPTY && type !== KING) return false;
    }
    return knights === 0 ? bishopShades !== 3 : knights === 1 && bishopShades === 0;
  }

  /** The colour and then the type, such as `wn`; `-` for an empty square. */
  at(square: string): string {
    const piece = pieceAt(this.position.cells, indexOf(square));
    return piece === EMPTY ? '-' : (piece & BLACK ? 'b' : 'w') + PIECE_LETTERS.charAt(piece | BLACK);
  }

  king(colour: Colour): string {
    return nameOf(colour === this.turn ? this.position.king : this.position.enemyKing);
  }

  /** Where the mover's pieces of a type stand that have a clear way to a square, whatever becomes of their king. */
  origins(piece: PieceType, to: string, pawnCaptures: boolean): string[] {
    return originsOf(this.position, TYPES[piece], indexOf(to), pawnCaptures).map(nameOf);
  }

  /** The file of the rook with which the side to move still has the right to castle. */
  castlingFile(kingside: boolean): string | undefined {
    const rook = castlerOf(this.position, kingside);
    return rook === undefined ? undefined : nameOf(rook).charAt(0);
  }

  plies(): Ply[] {
    return legalPlies(this.position);
  }

  /** The legal moves of the pieces that `origins` finds. `promotion` matters only on a pawn's last rank. */
  pliesTo(piece: PieceType, to: string, pawnCaptures: boolean, promotion: Promotion = 'q'): Ply[] {
    const target = indexOf(to);
    const plies: Ply[] = [];
    for (const origin of originsOf(this.position, TYPES[piece], target, pawnCaptures)) {
      const ply = plyBetween(this.position, origin, target, TYPES[promotion]);
      if (ply) plies.push(ply);
    }
    return plies;
  }

  castling(kingside: boolean): Ply | undefined {
    return castlingPly(this.position, kingside);
  }

  after(ply: Ply): Diagram {
    return new Diagram(positionAfter(this.position, ply), this.chess960);
  }

  /** Undefined unless all the moves are legal and in strict SAN. */
  afterLine(texts: readonly string[]): { diagram: Diagram; moves: string[]; last: Ply } | undefined {
    const line = playPlainLine(this.position, texts);
    return line && { diagram: new Diagram(line.end, this.chess960), moves: line.moves, last: line.last };
  }

  /** The side to move must not be in check. */
  afterNullMove(): Diagram {
    return new Diagram(positionAfterPass(this.position), this.chess960);
  }

  /** As article 9.2.3 has it: an en passant capture makes a difference only where it is legal. */
  equals(other: Diagram): boolean {
    return isSamePosition(this.position, other.position);
  }

  perft(depth: number): number {
    return countLeaves(this.position, depth);
  }
}
