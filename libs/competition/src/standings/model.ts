import type { TeamPoints } from '../crosstable';

// prettier-ignore
export const TIEBREAKS = [
  'BH', 'BH-C1', 'BH-C2', 'BH-M1', 'FB', 'AOB', 'SB', 'SB-C1', 'KS', 'DE', 'ARO', 'ARO-C1', 'TPR', 'WIN', 'WON', 'BPG', 'BWG', 'PS', 'PS-C1',
  // Solkoff, its median, short and full truncation, and Solkoff plus; then the difference of the points within matches.
  'SOL', 'SOL-M', 'SOL-S', 'SOL-F', 'SOL-P', 'PD',
] as const;

// prettier-ignore
export const TEAM_TIEBREAKS = [
  'MPvGP', 'EDE', 'EMMSB', 'EMMSB-C1', 'EMGSB', 'EMGSB-C1', 'EGMSB', 'EGMSB-C1', 'EGGSB', 'EGGSB-C1', 'BC', 'TBR', 'BBE', 'SSSC',
  // Buchholz is on the primary score, unless it names one.
  'BH', 'BH-C1', 'BH-C2', 'BH-M1', 'BH:MP', 'BH:MP-C1', 'BH:MP-C2', 'BH:MP-M1', 'BH:GP', 'BH:GP-C1', 'BH:GP-C2', 'BH:GP-M1',
] as const;

export type PlayerTiebreak = (typeof TIEBREAKS)[number];
export type TeamTiebreak = (typeof TEAM_TIEBREAKS)[number];
export type Tiebreak = PlayerTiebreak | TeamTiebreak;

export interface RankedPlayer {
  readonly player: string;
  /** Those still level share the best place. */
  readonly rank: number;
  /** Of a team, its primary score. */
  readonly points: number;
  readonly team?: TeamPoints;
  /** Null for no value. DE and EDE give the place within the tied group. SOL-F, TBR and BBE give the first of their sums. */
  readonly tiebreaks: Readonly<Partial<Record<Tiebreak, number | null>>>;
  /** What last separated the player from others on the same points; null when there are none, or nothing did. */
  readonly decidedBy: Tiebreak | null;
}

/** One line of a tie-break's arithmetic. */
export interface Term {
  readonly round: number | null;
  readonly opponent: string | null;
  /** Where it is a board's points over all rounds. */
  readonly board?: number;
  readonly value: number;
  /** Sonneborn-Berger: the points that `value` is multiplied by. */
  readonly times?: number;
  /** Left out by a cut, or by a condition such as Koya's. */
  readonly dropped?: boolean;
  /** Why the value is not simply the opponent's score. */
  readonly note?:
    'adjusted-score' | 'forfeit' | 'bye' | 'last-round-drawn' | 'penalty' | 'secondary-score' | 'buchholz';
}

export interface Working {
  readonly tiebreak: Tiebreak;
  readonly value: number | null;
  readonly method: 'sum' | 'lowest-sum' | 'mean' | 'performance' | 'encounter' | 'sequence';
  readonly terms: readonly Term[];
  /** A performance: the mean rating, the share of the points, and what the table adds for it. */
  readonly performance?: { readonly mean: number; readonly share: number; readonly difference: number };
  /** The sums that are compared in turn. */
  readonly sequence?: readonly number[];
  /** Why there is no value. */
  readonly missing?: 'no-games' | 'unrated-players' | 'not-tied' | 'not-all-met';
}
