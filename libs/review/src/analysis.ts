import type { BySeat, GameFact, Seat } from '@scorebook/games-core';

export const SEVERITIES = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const DECISIONS = ['move', 'no-double', 'double', 'take', 'drop'] as const;
export type Decision = (typeof DECISIONS)[number];

/** What a loss is counted in: winning chances from 0 to 1, or equity with the cube at 1. */
export const MEASURES = ['chances', 'equity'] as const;
export type Measure = (typeof MEASURES)[number];

/** The position after a fact, for seat 0. */
export interface Evaluation {
  readonly fact: number;
  /** Of winning this game, from 0 to 1. */
  readonly chance: number;
  readonly pawns?: number;
  /** The moves to a forced mate; 0 once it is on the board. `chance` says whose. */
  readonly mate?: number;
}

export interface Mistake {
  readonly fact: number;
  readonly seat: Seat;
  readonly decision: Decision;
  readonly severity: Severity;
  readonly loss: number;
  /** Null where it was better to do nothing, as with a double. */
  readonly better: GameFact | null;
  /** The moves that the engine expects after the better one. Absent with dice, and in reviews by earlier releases. */
  readonly line?: readonly GameFact[];
}

export interface GameAnalysis {
  readonly evaluations: readonly Evaluation[];
  readonly mistakes: readonly Mistake[];
}

/** Each game has its own. An average is absent for a player who had nothing to decide. */
export interface ReviewFigures {
  readonly decisions: number;
  readonly accuracy?: number;
  readonly pr?: number;
  /** The PR of the plays alone, with what the cube decisions lost beside it. */
  readonly checkerPr?: number;
  readonly cubeLoss?: number;
  readonly cubeErrors?: number;
  readonly luck?: number;
}

export interface Analysis {
  /** A review from a file has no version or depth, and may have a level. */
  readonly engine: {
    readonly name: string;
    readonly version?: string;
    readonly depth?: number;
    readonly level?: string;
    /** In this variant the engine has been measured against no other program. */
    readonly unproven?: boolean;
  };
  readonly measure: Measure;
  readonly figures: BySeat<ReviewFigures>;
  readonly games: readonly GameAnalysis[];
}
