import { feederOf, type Pairing, type PlannedFixture } from '@scorebook/competition';
import { isGone, type OpenRules, type Penalty, type StageEntry } from '@scorebook/formats-core';
import { ok, type BySeat, type Result, type Seat } from '@scorebook/games-core';
import type { Lots } from '@scorebook/ledger';
import type { Score } from '../match/events';
import { refuse } from '../refusals';
import type { Drawn, FixtureResult, Noted, PlayerRequest, Qualifier, ResultReport, RoundDrafted } from './events';
import type { FixtureList } from './fixture-list';
import type { TournamentSetup } from './rules';
import type { Award, Boards } from './team-events';

export interface Sent {
  readonly winner: string | null;
  readonly loser: string | null;
}

export interface TeamMatch {
  /** The hash of each line-up that is in. */
  readonly sealed: BySeat<string | null>;
  readonly boards: Boards | null;
  /** Oldest first. */
  readonly awards: readonly (Award & { readonly at: string })[];
}

export interface FixtureState extends PlannedFixture {
  /** Once a fixture between teams is open. It has boards in place of a match. */
  readonly team?: TeamMatch;
  readonly status: 'waiting' | 'open' | 'done';
  /** Fixed when the fixture opens or passes. Until then its sources say who is due. */
  readonly seated: BySeat<string | null> | null;
  readonly match: string | null;
  /** Of a listed game, since a list may mix lengths within a round. */
  readonly length?: number;
  /** How it was done without a match. */
  readonly passed: 'bye' | 'skipped' | 'cancelled' | null;
  /** The first result, then each correction that has not been undone. */
  readonly results: readonly FixtureResult[];
  /** From its players, while it has no result. Two that agree become one at once, so two here are a dispute. */
  readonly reports: readonly ResultReport[];
  /** Whom it has sent on to later fixtures. A correction that keeps those leaves this as it was. */
  readonly sent: Sent | null;
  /** What a correction cleared, in case that correction is undone. */
  readonly shelved: readonly Pick<FixtureState, 'seated' | 'match' | 'results' | 'drawn'>[];
  /** The matches that were drawn, and so replayed. */
  readonly drawn: readonly { readonly match: string; readonly undoable: boolean }[];
  readonly adjourned: { readonly score: Score | null } | null;
  readonly table: number | null;
  /** It was called to a table and had to give that back, so it is first in line. */
  readonly displaced: boolean;
  readonly deadline: string | null;
  /** When its players mean to meet, in a league. */
  readonly appointment: { readonly startsAt: string; readonly proposedBy: string; readonly agreed: boolean } | null;
  /** The revision of its round that brought it in. */
  readonly since: number;
  /** Rises with each change, so that an arbiter who has not seen the last one gets a conflict. */
  readonly revision: number;
}

export type Persons = readonly [string] | readonly [string, string];

/** An entrant is what a format pairs and ranks. Events and routes call it a player. */
export interface Entry extends StageEntry {
  /** Who plays for it. The first one's id is also the entrant's, except in a re-entry. */
  readonly persons: Persons;
  /** 1, and from 2 for the re-entries of the same persons. */
  readonly number: number;
  /** It came in after the draw. */
  readonly late: boolean;
  /** It matters only before the start, and only where the rules ask for it. */
  readonly checkedIn: boolean;
  readonly table: number | null;
  readonly penalties?: readonly (Penalty & Noted & { readonly at: string })[];
}

export interface StageState {
  readonly format: string;
  /** Rounds are numbered through all stages. Until the start, a later stage's is infinite. */
  readonly firstRound: number;
  /** Of a later stage, once it is drawn. */
  readonly draw: {
    /** A place is missing while it waits for a play-off that a correction has brought about. */
    readonly qualifiers: readonly Qualifier[];
    /** As they were when it was first drawn, so that going home afterwards changes no table of the stage before. */
    readonly entries: Readonly<Record<string, Entry>>;
  } | null;
}

export interface RequestState extends PlayerRequest {
  readonly number: number;
  readonly at: string;
  /** It stays until its player has seen that. */
  readonly declined: boolean;
}

/** What the arbiter has announced for a round. */
export interface RoundTimes {
  readonly startsAt: string | null;
  readonly endsAt: string | null;
}

export interface RoundState extends RoundTimes {
  /** Of the latest revision. */
  readonly publishedAt: string;
  readonly revision: number;
  /** Whether the pairing in force differs from what the rules gave. */
  readonly manual: boolean;
}

export interface Draft extends Omit<RoundDrafted, 'manual' | 'rulesVersion'> {
  /** What the rules gave, kept when the arbiter changes it. */
  readonly computed: Pairing | null;
  /** A result or an entry has changed since it was made. */
  readonly outdated: boolean;
  readonly revision: number;
}

/** `fixtures` is put together only when it is read, which most states of a fold never are. */
class Fixtures {
  declare readonly fixtureList: FixtureList<FixtureState>;

  /** A fixture comes after those that feed it. */
  get fixtures(): readonly FixtureState[] {
    return this.fixtureList.all;
  }
}

export interface TournamentState extends Fixtures, TournamentSetup, Pick<Drawn, 'initialColour' | 'acceleration'> {
  readonly id: string;
  readonly status: 'draft' | 'running' | 'finished' | 'discarded';
  readonly stages: readonly StageState[];
  /** By entrant. */
  readonly entries: Readonly<Record<string, Entry>>;
  /** Who was on the list but not checked in at the start, and has not been entered since. */
  readonly expected: readonly { readonly player: string; readonly index: number; readonly entry: Entry }[];
  readonly requests: readonly RequestState[];
  readonly requestsMade: number;
  /** How many matches have been opened, which keeps their ids apart. */
  readonly openings: number;
  /** The number of the last published round. */
  readonly published: number;
  /** By number; a voided round stays, so that its next revision follows on. */
  readonly rounds: Readonly<Record<number, RoundState>>;
  readonly draft: Draft | null;
  /** The arbiter has ended it before its last round. */
  readonly closed: boolean;
  /** Of the format's own fold, from the draw on. */
  readonly progress: unknown;
  /** What was played in a play-off that a correction did away with, by fixture, in case that is undone. */
  readonly shelvedPlayOff: Readonly<Record<string, FixtureState['shelved']>>;
  readonly lots: Lots;
  readonly lotOrder: readonly string[] | null;
  /** Changes of rules that everyone is told about. */
  readonly notices: readonly {
    readonly at: string;
    readonly note: string | null;
    readonly rules: Partial<OpenRules>;
  }[];
  /** Of a section: its event, and the tables of the hall that are its own. */
  readonly section?: { readonly congress: string; readonly tables: readonly number[] };
  readonly createdAt: string;
  /** The day of the draw, and until then that of the set-up. */
  readonly startedOn: string;
  readonly finishedAt: string | null;
  /** A cancelled tournament is finished, and nobody wins anything in it. */
  readonly cancellation: { readonly at: string; readonly note: string } | null;
  /** As it was before its latest file, for the undo. */
  readonly earlier: TournamentState | null;
}

export type StateFields = Omit<TournamentState, 'fixtures'>;

export function stateWith(fields: StateFields, ...changes: readonly Partial<StateFields>[]): TournamentState {
  return Object.assign(new Fixtures(), fields, ...changes);
}

export function findFixture({ fixtureList }: TournamentState, id: string): FixtureState | undefined {
  return fixtureList.find(id);
}

export function entryOf({ entries }: Pick<TournamentState, 'entries'>, player: string): Entry | undefined {
  return Object.hasOwn(entries, player) ? entries[player] : undefined;
}

export function hasLeft(state: TournamentState, player: string | null): boolean {
  return player !== null && isGone(entryOf(state, player));
}

/** The result that standings and pairings go by. */
export function countedResult({ results }: Pick<FixtureState, 'results'>): FixtureResult | undefined {
  return results.findLast(({ ratingOnly }) => !ratingOnly);
}

/** Also of a bye, and of a drawn match that a rule decided. */
export function fixtureWinner(fixture: Pick<FixtureState, 'results' | 'passed' | 'seated'>): string | null {
  const { passed, seated } = fixture;
  if (passed) return passed === 'cancelled' ? null : (seated?.[0] ?? seated?.[1] ?? null);
  const result = countedResult(fixture);
  return result?.advances ?? result?.winner ?? null;
}

/** Undefined while that is not known yet; null when it is known to be nobody. */
export function playerDue(
  state: TournamentState,
  { sources, stage = 0 }: PlannedFixture,
  seat: Seat,
): string | null | undefined {
  const source = sources[seat];
  if (source === null) return null;
  if ('player' in source) return source.player;
  if ('place' in source) {
    const qualifiers = state.stages[stage]?.draw?.qualifiers;
    return qualifiers?.find(({ group, place }) => place === source.place && group === source.group)?.player;
  }
  const sent = findFixture(state, feederOf(source) ?? '')?.sent;
  return sent ? sent['winnerOf' in source ? 'winner' : 'loser'] : undefined;
}

export function playersOf(state: TournamentState, fixture: FixtureState): BySeat<string | null> {
  return fixture.seated ?? [playerDue(state, fixture, 0) ?? null, playerDue(state, fixture, 1) ?? null];
}

/** Its players were named when it was planned, so no other fixture has a say in it. */
export function standsAlone({ sources, resets }: PlannedFixture): boolean {
  return resets === undefined && sources.every((source) => source === null || 'player' in source);
}

function isOpen({ status }: FixtureState): boolean {
  return status === 'open';
}

export function openFixtures({ fixtureList }: TournamentState): FixtureState[] {
  return fixtureList.where(isOpen);
}

export function fixturesOfRound({ fixtures }: TournamentState, round: number): FixtureState[] {
  return fixtures.filter((fixture) => fixture.section === 'main' && fixture.round === round);
}

export type SeatedFixture = FixtureState & { readonly seated: BySeat<string>; readonly match: string };

/** The fixture, if it has a match and so can take a result. */
export function seatedFixture(state: TournamentState, id: string): Result<SeatedFixture> {
  const fixture = findFixture(state, id);
  if (!fixture) return refuse('fixture-not-found');
  if (fixture.passed) return refuse('fixture-is-bye');
  if (fixture.team) return refuse('fixture-has-boards');
  const [[first, second], { match }] = [fixture.seated ?? [null, null], fixture];
  return first && second && match ? ok({ ...fixture, seated: [first, second], match }) : refuse('fixture-not-open');
}
