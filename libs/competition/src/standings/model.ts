// prettier-ignore
export const TIEBREAKS = [
  'BH', 'BH-C1', 'BH-C2', 'BH-M1', 'FB', 'AOB', 'SB', 'SB-C1', 'KS', 'DE', 'ARO', 'ARO-C1', 'TPR', 'WIN', 'WON', 'BPG', 'BWG', 'PS', 'PS-C1',
  // Solkoff, its median, short and full truncation, and Solkoff plus; then the difference of the points within matches.
  'SOL', 'SOL-M', 'SOL-S', 'SOL-F', 'SOL-P', 'PD',
] as const;

export type Tiebreak = (typeof TIEBREAKS)[number];

export interface RankedPlayer {
  readonly player: string;
  /** Those still level share the best place. */
  readonly rank: number;
  readonly points: number;
  /** Null for no value. DE gives the place within the tied group, and SOL-F the first of its sums. */
  readonly tiebreaks: Readonly<Partial<Record<Tiebreak, number | null>>>;
  /** What last separated the player from others on the same points; null when there are none, or nothing did. */
  readonly decidedBy: Tiebreak | null;
}

/** One line of a tie-break's arithmetic. */
export interface Term {
  readonly round: number | null;
  readonly opponent: string | null;
  readonly value: number;
  /** Sonneborn-Berger: the points that `value` is multiplied by. */
  readonly times?: number;
  /** Left out by a cut, or by a condition such as Koya's. */
  readonly dropped?: boolean;
  /** Why the value is not simply the opponent's score. */
  readonly note?: 'adjusted-score' | 'forfeit' | 'bye' | 'last-round-drawn';
}

export interface Working {
  readonly tiebreak: Tiebreak;
  readonly value: number | null;
  readonly method: 'sum' | 'mean' | 'performance' | 'encounter' | 'sequence';
  readonly terms: readonly Term[];
  /** A performance: the mean rating, the share of the points, and what the table adds for it. */
  readonly performance?: { readonly mean: number; readonly share: number; readonly difference: number };
  /** SOL-F: the sums that are compared in turn. */
  readonly sequence?: readonly number[];
  /** Why there is no value. */
  readonly missing?: 'no-games' | 'unrated-players' | 'not-tied' | 'not-all-met';
}
