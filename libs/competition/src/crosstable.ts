export type Colour = 'white' | 'black';

export type GameOutcome = 'win' | 'draw' | 'loss';

/** The pairing's own bye, or one that was asked for or awarded. A missed round is a zero-point bye. */
export type ByeKind = 'pairing' | 'full' | 'half' | 'zero';

/** Points, each a multiple of 0.1. A zero-point bye and a forfeit loss are always worth 0. */
export interface Scoring {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  readonly pairingBye: number;
}

/** What a team made of a match. */
interface OnBoards {
  /** Its game points on each board, from the first. */
  readonly boards?: readonly number[];
  /** In place of what the outcome is worth, in a table of game points. */
  readonly points?: number;
}

export type RoundEntry =
  | (OnBoards & {
      readonly type: 'game';
      readonly opponent: string;
      readonly colour: Colour | null;
      /** Null while it is unfinished: a pairing takes it for a draw, and standings leave it out. */
      readonly outcome: GameOutcome | null;
      readonly unrated?: boolean;
      /** The points within the match, own first, where they are known. */
      readonly score?: readonly [number, number];
    })
  | (OnBoards & {
      readonly type: 'forfeit';
      readonly opponent: string;
      readonly colour: Colour | null;
      readonly outcome: 'win' | 'loss';
    })
  | { readonly type: 'bye'; readonly bye: ByeKind };

export interface Entrant {
  readonly id: string;
  readonly rating: number | null;
  /** Null where a round robin gives the player no game, and where a file leaves the round blank. */
  readonly rounds: readonly (RoundEntry | null)[];
  /** Taken off a team's own totals. Pairings, and the tie-breaks of its opponents, go without it. */
  readonly penalty?: TeamPoints;
}

export interface TeamPoints {
  readonly matchPoints: number;
  readonly gamePoints: number;
}

export interface TeamTerms {
  readonly boards: number;
  /** The score that teams are ranked and paired by. */
  readonly primary: keyof TeamPoints;
  /** For one board, but the pairing bye's is for the whole team. */
  readonly gameScoring: Scoring;
  /** Of a Swiss (C.04.6, Art. 1.7). */
  readonly colourPreferences: 'A' | 'B' | 'none';
  /** Whether the secondary score has a say in a Swiss round's colours. */
  readonly coloursBySecondary: boolean;
}

/** An event's history, as pairings, tie-breaks and TRF files all see it. Every entrant has equally many rounds. */
export interface Crosstable {
  readonly system: 'swiss' | 'round-robin';
  /** In order of pairing numbers. */
  readonly players: readonly Entrant[];
  readonly scoring: Scoring;
  readonly plannedRounds: number;
  /** The entrants are teams, and `scoring` is their match points. */
  readonly teams?: TeamTerms;
}

export function pointsFor(entry: RoundEntry | null, scoring: Scoring): number {
  if (entry === null) return 0;
  if (entry.type !== 'bye' && entry.points !== undefined) return entry.points;
  if (entry.type === 'game') return entry.outcome === null ? 0 : scoring[entry.outcome];
  if (entry.type === 'forfeit') return entry.outcome === 'win' ? scoring.win : 0;
  return { pairing: scoring.pairingBye, full: scoring.win, half: scoring.draw, zero: 0 }[entry.bye];
}

/** Points are summed, compared and recorded in whole tenths, because sums of fractions such as 0.1 drift. */
export function toTenths(points: number): number {
  return Math.round(points * 10);
}

export function isLoss(entry: RoundEntry | null): boolean {
  return entry !== null && entry.type !== 'bye' && entry.outcome === 'loss';
}
