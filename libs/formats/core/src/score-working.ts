/** The arithmetic of a score that is made from the values of ranks. */
export interface ScoreWorking {
  readonly total: number;
  readonly terms: readonly ScoreTerm[];
}

export const SCORE_TERMS = [
  'own',
  'win',
  'draw',
  'loss',
  'forfeit-win',
  'forfeit-loss',
  'bye',
  'club',
  'excused',
  'unexcused',
  'pending',
] as const;

/** `points` is `share` of `value`. */
export interface ScoreTerm {
  readonly round: number | null;
  readonly kind: (typeof SCORE_TERMS)[number];
  readonly opponent: string | null;
  /** Such as 1/3. */
  readonly share: string;
  readonly value: number;
  /** The opponent has left, and so has no value. */
  readonly left?: boolean;
  readonly points: number;
}
