import type { LegalMove, SeriesView } from '@scorebook/series';

/**
 * By square name, the pieces standing there from the top down: `w` and `b` are men, `W` and `B` kings, and `p` and `q`
 * are White's and Black's parachutists. Only the column games have more than one letter.
 */
export type Pieces = Readonly<Record<string, string>>;

export interface DraughtsRoute {
  /** The starting square and every landing square. */
  readonly path: readonly string[];
  /** The square jumped on the way to each landing; empty for a plain step. */
  readonly taken: readonly string[];
}

export interface DraughtsMove extends LegalMove {
  /** Every way of making the move: routes that give the same position are one move. */
  readonly routes: readonly DraughtsRoute[];
  readonly after: Pieces;
}

/** A count towards a draw that is running. */
export interface DrawCount {
  /** One of: no-progress, endgame, long-diagonal, three-kings, unchanged-material. */
  readonly rule: string;
  readonly plies: number;
  readonly limit: number;
}

export interface DraughtsBoard {
  readonly pieces: Pieces;
  readonly lastMove: (DraughtsRoute & LegalMove) | null;
  /** The one nearest to its limit. */
  readonly drawCount: DrawCount | null;
}

export type DraughtsView = SeriesView<DraughtsBoard, DraughtsMove>;

/** How to draw a variant's board, with White at the bottom. */
export interface BoardLayout {
  readonly shape: 'dark-squares' | 'all-squares' | 'hexagons';
  readonly size: number;
  /** The colour of side 0, which moves first. */
  readonly firstColour: 'white' | 'black';
  readonly naming: 'numbers' | 'letters';
  /** The playing squares, with x and y from 1. On square boards, x runs to the right and y upwards. */
  readonly squares: readonly { readonly name: string; readonly x: number; readonly y: number }[];
  readonly start: Pieces;
}
