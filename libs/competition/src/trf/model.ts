import type { FileDates } from '@scorebook/calendar';
import type { Message } from '@scorebook/messages';
import type { ByeKind, Crosstable } from '../crosstable';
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
  /** The place in the standings. */
  readonly rank?: number;
}

export interface TrfDetails {
  readonly name?: string;
  readonly city?: string;
  readonly federation?: string;
  readonly arbiter?: string;
  readonly timeControl?: string;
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

export interface TrfTournament extends PairingRules {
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
