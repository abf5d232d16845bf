import type { VariantOptions } from '@scorebook/series';

/** The search ends at whichever limit comes first, and always finishes one ply. Only `milliseconds` makes it vary. */
export interface SearchLimits {
  /** In plies, not counting captures and forced moves. */
  readonly depth?: number;
  readonly nodes?: number;
  readonly milliseconds?: number;
}

export interface SearchRequest {
  readonly variant: string;
  /** A FEN. Null is the variant's ordinary start. */
  readonly position: string | null;
  /** Played from there to the position that is searched. They tell the engine of repetitions and running counts. */
  readonly moves?: readonly string[];
  /** The match's, for the variants in which it sets the count towards a draw. */
  readonly options?: VariantOptions;
  readonly limits: SearchLimits;
  /** How many of the best moves to give; 1 unless set. */
  readonly lines?: number;
}

/** For the side to move. */
export interface SearchValue {
  /** In hundredths of a man. */
  readonly score: number;
  /** The expected share of the point, from 0 to 1. */
  readonly chance: number;
  /** The plies to the end of the game where the search saw a forced win, and less than 0 for a loss. */
  readonly winIn: number | null;
}

export interface SearchLine extends SearchValue {
  /** The move and its continuation, as they would be recorded. */
  readonly moves: readonly [string, ...string[]];
}

export interface SearchReport {
  /** The best first. Empty when there is no legal move. A game that a draw rule has ended is searched as if it went on. */
  readonly lines: readonly SearchLine[];
  /** The last depth that was finished. */
  readonly depth: number;
  readonly nodes: number;
  /** False for a variant in which the engine has been measured against no other program. */
  readonly proven: boolean;
}

/** What a pure search cannot know by itself. */
export interface SearchHost {
  /** In milliseconds, from any origin. */
  now(): number;
}
