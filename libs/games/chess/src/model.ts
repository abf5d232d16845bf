import type { LegalMove, SeriesView } from '@scorebook/series';

export interface ChessMove extends LegalMove {
  /** Squares such as `e2`. Castling goes from the king's square to the one that it ends on. */
  readonly from: string;
  readonly to: string;
  readonly promotion?: 'q' | 'r' | 'b' | 'n';
  /** Set when castling: the square that the rook starts on, which is how Chess960 castling is entered. */
  readonly rook?: string;
  /** The placement after the move. */
  readonly after: string;
}

export interface ChessBoard {
  /** The first field of a FEN. */
  readonly placement: string;
  /** The square of a king in check. */
  readonly check: string | null;
  /** Null at the start, and after a null move. */
  readonly lastMove: Omit<ChessMove, 'after'> | null;
}

export type ChessView = SeriesView<ChessBoard, ChessMove>;
