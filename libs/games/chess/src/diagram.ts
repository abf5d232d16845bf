import { exception, Position, type MoveDescriptor, type Piece, type Square } from 'kokopu';

export type Colour = 'w' | 'b';
export type PieceType = 'k' | 'q' | 'r' | 'b' | 'n' | 'p';
export type Promotion = 'q' | 'r' | 'b' | 'n';

/** A legal move of one diagram. */
export class Ply {
  constructor(readonly descriptor: MoveDescriptor) {}

  get piece(): PieceType {
    return this.descriptor.movingPiece();
  }

  get from(): string {
    return this.descriptor.from();
  }

  get to(): string {
    return this.descriptor.to();
  }

  get captures(): boolean {
    return this.descriptor.isCapture();
  }

  get promotion(): Promotion | undefined {
    return this.descriptor.isPromotion() ? (this.descriptor.promotion() as Promotion) : undefined;
  }

  /** Where the rook starts, when castling. */
  get rook(): string | undefined {
    return this.descriptor.isCastling() ? this.descriptor.rookFrom() : undefined;
  }
}

function countLeaves(position: Position, depth: number): number {
  const moves = position.moves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    const next = new Position(position);
    next.play(move);
    leaves += countLeaves(next, depth - 1);
  }
  return leaves;
}

/** An immutable position without its move counters. This is the only module that knows kokopu. */
export class Diagram {
  private constructor(private readonly position: Position) {}

  /** The four fields must be well formed. Castling and en passant rights that cannot be used are dropped. */
  static fromFields(fields: string, chess960: boolean): Diagram {
    return new Diagram(new Position(chess960 ? 'chess960' : 'regular', `${fields} 0 1`));
  }

  static fromScharnagl(number: number): Diagram {
    return new Diagram(new Position('chess960', number));
  }

  get turn(): Colour {
    return this.position.turn();
  }

  /** The first four fields of a FEN. */
  get fields(): string {
    return this.position.fen({ regularFENIfPossible: true }).split(' ', 4).join(' ');
  }

  get isLegal(): boolean {
    return this.position.isLegal();
  }

  get inCheck(): boolean {
    return this.position.isCheck();
  }

  get hasMove(): boolean {
    return this.position.hasMove();
  }

  get isDeadByMaterial(): boolean {
    return this.position.isDead();
  }

  /** The colour and then the type, such as `wn`; `-` for an empty square. */
  at(square: string): string {
    return this.position.square(square as Square);
  }

  king(colour: Colour): string {
    return this.position.kingSquare(colour) || '';
  }

  attackers(square: string, colour: Colour): readonly string[] {
    return this.position.getAttacks(square as Square, colour);
  }

  /** The file of the rook with which the side to move still has the right to castle. */
  castlingFile(kingside: boolean): string | undefined {
    const { position, turn } = this;
    if (position.variant() === 'regular') {
      if (!position.effectiveCastling(`${turn}${kingside ? 'k' : 'q'}`)) return undefined;
      return kingside ? 'h' : 'a';
    }
    const king = this.king(turn).charAt(0);
    const files = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
    return files.find((file) => file > king === kingside && position.effectiveCastling(`${turn}${file}`));
  }

  plies(): Ply[] {
    return this.position.moves().map((move) => new Ply(move));
  }

  /** `promotion` matters only to a pawn that reaches the last rank. */
  ply(from: string, to: string, promotion: Piece = 'q'): Ply | undefined {
    const make = this.position.isMoveLegal(from as Square, to as Square);
    return make ? new Ply(make.status === 'regular' ? make() : make(promotion)) : undefined;
  }

  /** Undefined unless exactly one legal move fits the SAN. */
  plyBySan(san: string): Ply | undefined {
    try {
      return new Ply(this.position.notation(san));
    } catch (error) {
      if (error instanceof exception.InvalidNotation) return undefined;
      throw error;
    }
  }

  castling(kingside: boolean): Ply | undefined {
    const rookFile = this.castlingFile(kingside);
    if (!rookFile) return undefined;
    const king = this.king(this.turn);
    const kingFile = kingside ? 'g' : 'c';
    return this.ply(king, (this.position.variant() === 'regular' ? kingFile : rookFile) + king.charAt(1));
  }

  after(ply: Ply): Diagram {
    const next = new Position(this.position);
    next.play(ply.descriptor);
    return new Diagram(next);
  }

  /** The side to move must not be in check. */
  afterNullMove(): Diagram {
    const next = new Position(this.position);
    next.playNullMove();
    return new Diagram(next);
  }

  /** As article 9.2.3 has it: an en passant capture makes a difference only where it is legal. */
  equals(other: Diagram): boolean {
    return Position.isEqual(this.position, other.position);
  }

  perft(depth: number): number {
    return depth === 0 ? 1 : countLeaves(this.position, depth);
  }
}
