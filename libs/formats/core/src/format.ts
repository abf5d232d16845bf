import type {
  BoardExplanation,
  BrokenRule,
  Crosstable,
  Pairing,
  PairingRequest,
  PlannedFixture,
  RankedPlayer,
  Scoring,
  Section,
  Tiebreak,
} from '@scorebook/competition';
import type { Refused } from '@scorebook/games-core';
import type { MessageLoader } from '@scorebook/messages';
import type { Fold } from './fold';
import type { CommonRules, RuleSpecs } from './rules';
import type { ScoreWorking } from './score-working';
import type { Acceleration, Stage } from './stage';
import type { Traits } from './traits';

export interface Field<Own> {
  /** In seeding order. */
  readonly entrants: readonly string[];
  readonly rules: CommonRules & Own;
  /** Shuffles by a lot that is recorded and can be verified. Each shuffle of one draw needs a name of its own. */
  readonly lot: <Item>(name: string, items: readonly Item[]) => Item[];
}

export interface Plan {
  /** Of every stage. Empty where rounds are paired one by one. */
  readonly fixtures: readonly PlannedFixture[];
  readonly acceleration?: Acceleration;
}

export interface Admission {
  /** In the seeding order. By default the end. */
  readonly index?: number;
  /** For how many missed rounds the entrant gets a half-point bye. */
  readonly credits?: number;
  readonly fixtures?: readonly PlannedFixture[];
}

export interface Table extends Crosstable {
  readonly group?: string;
  /** The games do not fit into rounds, so each row has its entrant's games one after the other. */
  readonly byGame?: true;
}

export interface Place extends Omit<RankedPlayer, 'decidedBy'> {
  readonly decidedBy: RankedPlayer['decidedBy'] | 'play-off' | 'lot';
  /** Where the stage has groups. `rank` is then the place within this one. */
  readonly group?: string;
  /** What the rank is worth, where scores come from that. */
  readonly value?: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** The last that the entrant reached. */
  readonly section: Section;
  readonly round: number;
  readonly out: boolean;
  /** In a bracket: the entrant won the last match of `section`. */
  readonly wonSection: boolean;
}

/** A time control, as it was asked for. */
export type Clock =
  | { readonly type: 'increment'; readonly seconds: number; readonly increment?: number }
  | { readonly type: 'delay'; readonly seconds?: number; readonly delay?: number }
  | { readonly type: 'days'; readonly days: number };

/** What the matches of a tournament are played with. */
export interface Play {
  readonly kind: string;
  readonly clock: Clock | null;
}

/** Why a round cannot be paired. The refusal's sentence may name these entrants as `{players}`. */
export interface Unpairable {
  readonly refused: Refused;
  readonly players: readonly string[];
}

/** Pairs the round after `throughRound`. It runs beside live games, so it has to be quick. */
export interface RoundPairer<Own> {
  readonly pair: (stage: Stage<Own>, present: readonly string[]) => Pairing | Unpairable;
  readonly check: (stage: Stage<Own>, pairing: Pairing) => BrokenRule[];
  /** One for each pair, and then one for the bye. */
  readonly explain?: (stage: Stage<Own>, pairing: Pairing) => BoardExplanation[];
}

/** The terms on which an entrant who has lost comes in again, as a new entry. */
export interface ReEntryTerms {
  /** For each person. */
  readonly most: number;
  /** Otherwise it is the other half of the draw from the opponent who won. */
  readonly anyHalf: boolean;
  /** The lost fixture that allows it, and the byes to choose from, the best first. Null if there is no such fixture. */
  readonly chanceOf: (entrant: string) => { readonly lost: string; readonly slots: readonly string[] } | null;
}

/** How a format appears in TRF files. */
export interface TrfTraits {
  readonly system: Crosstable['system'];
  /** The rules that Scorebook's own files note in a comment, since no record holds them. */
  readonly notedRules: readonly string[];
  /** A comment that marks a file of this format, where its pairing is not the system's usual one. */
  readonly remark?: string;
  /** A count among its own rules that an import has to ask for, with the values that fit the file's games. */
  readonly openRule?: { readonly name: string; readonly choices: (table: Crosstable) => number[] };
}

/**
 * A way to run a tournament. `Own` is the rules that it adds to the common ones. It only answers questions about a
 * stage: the domain records the events, and deals with results, corrections, tables and ties.
 */
export interface Format<Own = unknown> {
  /** Stored in events, so it never changes. */
  readonly id: string;
  readonly rules: RuleSpecs;
  readonly mostEntrants: number;
  /** At the start; 2 by default. */
  readonly fewestEntrants?: number;
  /** The format of the stage that follows. Its fixtures are in this format's plan, with places as their sources. */
  readonly next?: Format<Own>;
  readonly trf?: TrfTraits;
  /** Its entrants may be teams. */
  readonly takesTeams?: true;
  /** The words of its refusals, if it has any of its own. */
  readonly messages?: readonly MessageLoader[];

  readonly traits: (rules: Own) => Traits;
  /** Of all stages together. */
  readonly usualRounds: (size: number, rules: Own) => number;
  /** Where there is a next stage: how those rounds divide among the stages. */
  readonly roundsByStage?: (size: number, rules: Own) => number[];
  readonly usualTiebreaks: (kind: string) => readonly Tiebreak[];
  /** By default 1, 0.5 and 0. */
  readonly usualScoring?: Omit<Scoring, 'pairingBye'>;
  /** What its matches allow beyond the game's own rules. */
  readonly matchTerms?: (rules: Own) => { readonly berserk?: boolean; readonly backToBack?: boolean };
  /** Where the set-up names none. */
  readonly usualClock?: (kind: string) => Clock;
  readonly checkRules?: (rules: CommonRules & Own, play: Play) => Refused | null;
  /** Asked at the set-up and, since the field may change, again at the draw. */
  readonly checkField?: (size: number, rules: Own) => Refused | null;
  /** Whether the legal pairings may run out before the last round. */
  readonly pairingRisk?: (size: number, rounds: number) => 'certain' | 'possible' | null;
  /** Of the matches of a section that does not go by the tournament's lengths. */
  readonly lengthIn?: (section: Section, rules: Own) => number | undefined;

  readonly plan: (field: Field<Own>) => Plan;
  /** What the round after `throughRound` is paired from. It is data, since pairing runs on another thread. */
  readonly nextPairing?: (stage: Stage<Own>) => PairingRequest;
  /** In place of `nextPairing`, for a system of the format's own. */
  readonly pairer?: RoundPairer<Own>;
  /** Whether fixtures that the plan did not hold are still to come. Otherwise a stage ends with its last result. */
  readonly goesOn?: (stage: Stage<Own>) => boolean;

  readonly fold?: Fold<Own, unknown>;
  /** When the format next acts by itself: at an instant, or as a day begins at the club. */
  readonly dueAt?: (stage: Stage<Own>) => { readonly at: string } | { readonly day: string } | null;

  /** Null, or no such function, where there is no room. The stage does not hold the entrant yet. */
  readonly lateEntry?: (stage: Stage<Own>, entrant: string, rating: number | null) => Admission | null;
  /** In place of `lateEntry`: the ids of the byes that a late entrant could take, the best choice first. */
  readonly freeSlots?: (stage: Stage<Own>) => string[];
  /** Null where the rules allow none. */
  readonly reEntry?: (stage: Stage<Own>) => ReEntryTerms | null;
  /** Those who have left so early that their games leave the table. Their remaining fixtures are cancelled. */
  readonly annulled?: (stage: Stage<Own>) => Set<string>;
  /** The round in which each entrant whom the rules have put out went out. */
  readonly eliminated?: (table: Crosstable, rules: Own) => Map<string, number>;

  /** One for each group, one for a stage without groups, and none for a bracket. */
  readonly tables: (stage: Stage<Own>) => Table[];
  /** Best first, group by group. Entrants who are level share a rank, and the domain settles such ties. */
  readonly standings: (stage: Stage<Own>) => Place[];
  readonly explainScore?: (stage: Stage<Own>, entrant: string) => ScoreWorking | null;
}
