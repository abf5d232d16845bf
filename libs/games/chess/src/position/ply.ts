import { nameOf } from '../squares';
import { BLACK, EMPTY, NOWHERE, PIECE_LETTERS } from './cells';

export type PieceType = 'k' | 'q' | 'r' | 'b' | 'n' | 'p';
export type Promotion = 'q' | 'r' | 'b' | 'n';

/** A legal move of one position. The fields are for the generator, and the getters speak in names. */
export class Ply {
  constructor(
    readonly type: number,
    readonly origin: number,
    readonly target: number,
    /** Differs from the target only en passant. */
    readonly victimSquare: number,
    readonly promotedType = EMPTY,
    readonly rookOrigin = NOWHERE,
  ) {}

  get piece(): PieceType {
    return PIECE_LETTERS.charAt(this.type + BLACK) as PieceType;
  }

  get from(): string {
    return nameOf(this.origin);
  }

  get to(): string {
    return nameOf(this.target);
  }

  get captures(): boolean {
    return this.victimSquare !== NOWHERE;
  }

  get promotion(): Promotion | undefined {
    return this.promotedType === EMPTY ? undefined : (PIECE_LETTERS.charAt(this.promotedType + BLACK) as Promotion);
  }

  /** Where the rook starts, when castling. */
  get rook(): string | undefined {
    return this.rookOrigin === NOWHERE ? undefined : nameOf(this.rookOrigin);
  }
}
