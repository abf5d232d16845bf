import type { Effort } from '@scorebook/review';
import type { GamePosition } from '@scorebook/study';

export interface Question {
  /** As `readPosition` gave it. */
  readonly position: GamePosition;
  readonly effort: Effort;
  /** The last moves that led to it, so that the engine knows what would be a repetition. */
  readonly past?: { readonly from: string; readonly moves: readonly string[] };
}

/** The most plies of a line that are given. The later ones are little more than guesses. */
export const LONGEST_LINE = 10;
