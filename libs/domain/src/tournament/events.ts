import type { Colour, EarlierPlace, Pairing, PlannedFixture } from '@scorebook/competition';
import type { FormatEvent, FormatRules } from '@scorebook/formats';
import type { Absence, Acceleration, EntryStatus, OpenRules, Outcome, RequestedBye } from '@scorebook/formats-core';
import type { BySeat } from '@scorebook/games-core';
import type { DomainEvent } from '../aggregate';
import type { Score } from '../match/events';
import type { TournamentSetup } from './rules';
import type { TeamEvent } from './team-events';

/** The key of an arbiter's reason, which is erasable. */
export interface Noted {
  readonly note: string | null;
}

interface OfFixture {
  readonly fixture: string;
}

/** It commits the server to the seed of the tournament's next lot. */
interface Committing {
  readonly nextLot?: string;
}

export interface RoundDrafted extends Pairing {
  readonly round: number;
  readonly manual: boolean;
  readonly rulesVersion?: number;
  /** Who set each board that was set by hand, by its first player. */
  readonly authors?: Readonly<Record<string, string>>;
}

export interface Drawn extends Committing {
  readonly rulesVersion: number;
  /** Of all its lots, the first colour among them. A file's draw and one of version 1 have none. */
  readonly seed?: string;
  /** The seed from which `order` can be drawn again. */
  readonly lot: string | null;
  readonly order: readonly string[];
  /** The seed of the lots in the format's plan, if it drew any. */
  readonly planLot?: string;
  /** Of every stage. Empty where rounds are paired one by one. */
  readonly fixtures: readonly PlannedFixture[];
  readonly initialColour: Colour;
  readonly acceleration: Acceleration;
}

export interface Qualifier extends EarlierPlace {
  /** Null where too few entrants are left to fill the place. */
  readonly player: string | null;
}

export interface FixtureResult extends OfFixture, Noted, Outcome, Committing {
  /** `rules` is a forfeit that the format gives by itself, as when a deadline has passed. */
  readonly source: 'online' | 'table' | 'players' | 'file' | 'withdrawal' | 'rules' | 'boards';
  readonly ownResult: boolean;
  /** It changes the rating report, and neither standings nor pairings. */
  readonly ratingOnly?: boolean;
  /** In a bracket: who goes through from a drawn match, and the seed of the lot if one decided. */
  readonly advances?: string;
  readonly lot?: string;
  /** The later matches, in its bracket or in the next stage, stand as they were. */
  readonly kept?: boolean;
}

/** What one of a fixture's players says that its result was. */
export interface ResultReport {
  readonly player: string;
  readonly winner: string | null;
  /** In the order of the fixture's players. */
  readonly score: Score | null;
  readonly playedOn: string | null;
}

export interface PlayerRequest {
  readonly player: string;
  /** `entry` is to be paired from now on, from a late-comer or from someone who was away. */
  readonly type: 'call' | 'bye' | 'entry';
  /** Of a bye. */
  readonly round: number | null;
}

export interface EntryChange {
  readonly status?: EntryStatus;
  readonly rating?: number | null;
  /** A fixed table, for a player who needs one. */
  readonly table?: number | null;
}

export interface PlayerEntered {
  readonly player: string;
  readonly index: number;
  readonly rating: number | null;
  readonly credits: number;
  readonly partner?: string;
  /** Of a re-entry: the entry of the same persons that it follows. */
  readonly follows?: string;
}

export interface RoundPublished extends Noted {
  readonly round: number;
  /** Those that are new in this revision. A round robin's were all drawn at the start. */
  readonly fixtures: readonly PlannedFixture[];
  /** Whether it differs from what the pairing rules gave. */
  readonly manual: boolean;
}

export interface RulesChanged extends Noted {
  readonly rules: Partial<OpenRules & FormatRules>;
  /** It takes back an early finish. */
  readonly resumes?: boolean;
}

export interface ListedGame extends OfFixture {
  /** 0 where the list gives it no number. */
  readonly round: number;
  readonly board: number;
  readonly players: BySeat<string>;
  readonly match: string;
  readonly length: number;
  readonly result: Pick<FixtureResult, 'type' | 'winner' | 'score' | 'playedOn'> & Partial<FixtureResult>;
}

export interface ResultsListed {
  /** Their players whom the tournament did not have yet. */
  readonly entered: readonly string[];
  readonly games: readonly ListedGame[];
}

export type TournamentEvent =
  | FormatEvent
  | TeamEvent
  | DomainEvent<'tournament.created' | 'tournament.changed', TournamentSetup & Committing>
  | DomainEvent<'tournament.rules-changed', RulesChanged>
  | DomainEvent<'tournament.registration-set', { readonly player: string; readonly checkedIn: boolean }>
  | DomainEvent<'tournament.registration-cancelled', { readonly player: string }>
  | DomainEvent<
      'tournament.check-in-closed',
      { readonly missing: readonly string[]; readonly rounds: number; readonly lengths: readonly number[] }
    >
  | DomainEvent<'tournament.drawn', Drawn>
  /** Freezes who takes the places that a later stage draws on. It comes again when a correction changes them. */
  | DomainEvent<'tournament.stage-drawn', { readonly stage: number; readonly qualifiers: readonly Qualifier[] }>
  | DomainEvent<'tournament.request-made', PlayerRequest & { readonly number: number }>
  | DomainEvent<
      'tournament.request-closed',
      { readonly number: number; readonly outcome: 'answered' | 'declined' | 'withdrawn' }
    >
  | DomainEvent<'tournament.player-entered', PlayerEntered>
  | DomainEvent<'tournament.ratings-taken', { readonly ratings: Readonly<Record<string, number>> }>
  | DomainEvent<'tournament.entry-changed', Noted & EntryChange & { readonly player: string }>
  | DomainEvent<
      'tournament.bye-set',
      { readonly player: string; readonly round: number; readonly bye: RequestedBye | null }
    >
  | DomainEvent<
      'tournament.absence-set',
      { readonly player: string; readonly round: number; readonly absence: Absence | null }
    >
  | DomainEvent<'tournament.round-drafted', RoundDrafted>
  | DomainEvent<'tournament.round-published', RoundPublished>
  | DomainEvent<
      'tournament.round-timed',
      { readonly round: number; readonly startsAt: string | null; readonly endsAt: string | null }
    >
  | DomainEvent<'tournament.round-voided', Noted & { readonly round: number }>
  | DomainEvent<'tournament.fixtures-added', { readonly fixtures: readonly PlannedFixture[] }>
  | DomainEvent<'tournament.slot-filled', OfFixture & { readonly player: string }>
  | DomainEvent<
      'tournament.fixture-opened' | 'tournament.fixture-restored',
      OfFixture & { readonly players: BySeat<string>; readonly match: string }
    >
  | DomainEvent<
      'tournament.fixture-passed',
      OfFixture & { readonly players: BySeat<string | null>; readonly how: 'bye' | 'skipped' | 'cancelled' }
    >
  | DomainEvent<'tournament.fixture-called' | 'tournament.call-withdrawn', OfFixture & { readonly table: number }>
  | DomainEvent<
      'tournament.fixture-adjourned',
      OfFixture & { readonly adjourned: boolean; readonly score: Score | null }
    >
  | DomainEvent<'tournament.deadline-set', OfFixture & { readonly deadline: string }>
  | DomainEvent<'tournament.date-proposed', OfFixture & { readonly player: string; readonly startsAt: string }>
  | DomainEvent<'tournament.date-agreed', OfFixture & { readonly player: string }>
  | DomainEvent<'tournament.result-reported', OfFixture & ResultReport>
  | DomainEvent<'tournament.result-recorded', FixtureResult>
  | DomainEvent<'tournament.result-undone', OfFixture & Noted & { readonly kept: boolean }>
  | DomainEvent<'tournament.match-drawn', OfFixture & { readonly match: string; readonly undoable: boolean }>
  | DomainEvent<'tournament.draw-undone', OfFixture & Noted>
  | DomainEvent<
      'tournament.fixture-cleared' | 'tournament.fixture-removed',
      OfFixture & { readonly match: string | null }
    >
  | DomainEvent<'tournament.lot-drawn', Committing & { readonly lot: string | null; readonly order: readonly string[] }>
  | DomainEvent<'tournament.closed' | 'tournament.reinstated', Noted>
  | DomainEvent<'tournament.cancelled', { readonly note: string }>
  | DomainEvent<'tournament.rating-set', Noted & { readonly unrated: boolean }>
  | DomainEvent<'tournament.section-set', { readonly congress: string | null; readonly tables: readonly number[] }>
  | DomainEvent<'tournament.results-listed', ResultsListed>
  /** A later file takes effect from here. With a set-up it starts afresh, but for the fixtures that are then kept. */
  | DomainEvent<'tournament.revised', { readonly setup?: TournamentSetup }>
  | DomainEvent<'tournament.fixtures-kept', { readonly fixtures: readonly string[] }>
  | DomainEvent<'tournament.revision-undone', Record<string, never>>
  | DomainEvent<
      | 'tournament.renamed'
      | 'tournament.draft-discarded'
      | 'tournament.discarded'
      | 'tournament.finished'
      | 'tournament.reopened',
      Record<string, never>
    >;
