import type { FileDates } from '@scorebook/calendar';
import type { Message } from '@scorebook/messages';
import type { ByeKind, Crosstable, GameOutcome } from '../crosstable';
import type { PairingRules } from '../pairing/model';

export interface TrfPlayer {
  /** The start number as text, which is the player's id in the table. */
  readonly id: string;
  readonly name: string;
  readonly sex?: string;
  readonly title?: string;
  readonly federation?: string;
  readonly fideId?: string;
  readonly born?: string;
  /** For the rating column, where the table's ratings are not FIDE's. */
  readonly fideRating?: number | null;
  /** The place in the standings. */
  readonly rank?: number;
}

export interface TrfDetails {
  readonly name?: string;
  readonly city?: string;
  readonly federation?: string;
  readonly arbiter?: string;
  readonly deputies?: readonly string[];
  /** In words. */
  readonly timeControl?: string;
  /** In seconds, such as `40/6000+30:900+30`. */
  readonly timeCode?: string;
  /** As much as is certain of each: a day, a month or a year. A round has a whole day or none. */
  readonly startDate?: string;
  readonly endDate?: string;
  readonly roundDates?: readonly (string | null)[];
}

/**
 * Where the rounds follow neither the Dutch system nor one Berger table. FIDE's double round robin exchanges the last
 * two rounds of its first cycle, and the plain one does not.
 */
export type TrfSchedule = 'custom' | 'fide-double' | 'berger-double';

export interface TrfTeam {
  /** The pairing number as text, which is the team's id in its table. */
  readonly id: string;
  readonly name: string;
  readonly rank?: number;
  /** Start numbers, in board order. */
  readonly squad: readonly string[];
}

/** Each pair is in the order of the match's teams. */
export interface TrfBoard {
  readonly players: readonly [string | null, string | null];
  /** The first team has White. */
  readonly firstIsWhite: boolean;
  /** Null while it is unfinished. */
  readonly outcomes: readonly [GameOutcome, GameOutcome] | null;
  readonly played: boolean;
}

export interface TrfMatch {
  readonly round: number;
  /** The first has the colours of the event's pattern. */
  readonly teams: readonly [string, string];
  readonly boards: readonly TrfBoard[];
  /** The teams that forfeited the whole match. */
  readonly forfeitedBy?: readonly string[];
  /** The file does not show which game was on which board. */
  readonly unnumbered?: true;
}

export interface TrfTeams {
  readonly list: readonly TrfTeam[];
  /** The first team's colour on each board, such as WBWB. */
  readonly colours: string;
  readonly matches: readonly TrfMatch[];
  readonly table: Crosstable;
  /** Whether the file says which score ranks the teams. */
  readonly statesPrimary: boolean;
  /** It has virtual points, which are not read. */
  readonly accelerated: boolean;
}

export interface TrfTournament extends PairingRules {
  /** Of a team event. Its coming byes, forbidden pairs, first colour and tie-breaks are then the teams'. */
  readonly teams?: TrfTeams;
  readonly schedule?: TrfSchedule;
  readonly details: TrfDetails;
  readonly players: readonly TrfPlayer[];
  /** The rounds that have been paired. */
  readonly table: Crosstable;
  /** Absences that are known for later rounds. */
  readonly comingByes: readonly {
    readonly player: string;
    readonly round: number;
    readonly bye: Exclude<ByeKind, 'pairing'>;
  }[];
  /** Our codes. */
  readonly tiebreaks: readonly string[];
  /** Written as comment lines. */
  readonly remarks?: readonly string[];
  /** What the format has no record for, as JSON in comment lines that other programs skip. Unchecked when read. */
  readonly notes?: Readonly<Record<string, unknown>>;
}

export interface TrfFinding extends Message {
  /** An error means that the file cannot be used. A warning names what was assumed, or what was left out. */
  readonly severity: 'error' | 'warning';
  /** From 1. */
  readonly line: number;
}

export interface TrfReading {
  /** Null exactly when a finding is an error. */
  readonly tournament: TrfTournament | null;
  /** Whether the file says how many rounds are planned. If not, the table gives those that it holds. */
  readonly statesRounds: boolean;
  readonly dates?: FileDates['reading'];
  readonly findings: readonly TrfFinding[];
}
