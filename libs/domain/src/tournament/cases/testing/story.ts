import { explainPairing, explainTiebreaks, type PlayerExplanation } from '@scorebook/competition';
import type { Result } from '@scorebook/games-core';
import * as domain from '../../../index';
import type { FixtureState, TournamentEvent, TournamentState } from '../../../index';

/** A command, or a run of commands. It throws if one is refused. */
export type Step = (story: Story) => Story;

type EventName = TournamentEvent['type'] extends `tournament.${infer Name}` ? Name : never;

export const NOW = '2026-03-10T18:00:00.000Z';

class RefusedStep extends Error {
  constructor(readonly code: string) {
    super(`A step was refused as ${code}`);
  }
}

export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusedStep(result.refusal.code);
  return result.value;
}

/**
 * A tournament's events so far, and what users can see of them. A story never changes, so a test can compare one
 * with what came of it. Only the steps read `state`: tests hold whatever shape it has.
 */
export class Story {
  constructor(
    private readonly folded: TournamentState | null = null,
    private readonly log: readonly TournamentEvent[] = [],
    /** The matches in which play has begun online. */
    readonly begun: ReadonlySet<string> = new Set(),
    /** Where in the log the latest `when` began. */
    private readonly mark = 0,
  ) {}

  when(...steps: Step[]): Story {
    const { folded, log, begun } = steps.reduce<Story>((story, step) => step(story), this);
    return new Story(folded, log, begun, this.log.length);
  }

  /** The code that the step is refused with, or null if it is accepted. */
  refusalOf(step: Step): string | null {
    try {
      step(this);
      return null;
    } catch (error) {
      if (error instanceof RefusedStep) return error.code;
      throw error;
    }
  }

  /** Events go through JSON, as they do in the log. */
  append(events: readonly TournamentEvent[]): Story {
    const stored: TournamentEvent[] = JSON.parse(JSON.stringify(events));
    const stamp = (index: number) => ({
      stream: 'tournament:t',
      version: this.log.length + index + 1,
      at: NOW,
      actor: 'arbiter',
    });
    const folded = stored.reduce((state, event, i) => domain.tournament.evolve(state, event, stamp(i)), this.folded);
    return new Story(folded, [...this.log, ...stored], this.begun, this.mark);
  }

  withPlayIn(match: string): Story {
    return new Story(this.folded, this.log, new Set([...this.begun, match]), this.mark);
  }

  get exists() {
    return this.folded !== null;
  }

  get state() {
    if (!this.folded) throw new Error('A story begins with a set-up');
    return this.folded;
  }

  /** The names of the events that the latest `when` recorded. */
  get events() {
    return this.log.slice(this.mark).map(({ type }) => type.replace('tournament.', ''));
  }

  /** The data of those events that have this name. */
  recorded(name: EventName) {
    return this.log.slice(this.mark).flatMap(({ type, data }) => (type === `tournament.${name}` ? [data] : []));
  }

  get status() {
    return this.state.status;
  }

  /** In seeding order. */
  get players() {
    return this.state.players;
  }

  /** Who was on the list and had not checked in at the start. */
  get expected() {
    return this.state.expected.map(({ player }) => player);
  }

  get checkedIn() {
    return this.players.filter((player) => domain.isCheckedIn(this.state, player));
  }

  statusOf(player: string) {
    return domain.entryOf(this.state, player)?.status;
  }

  get plannedRounds() {
    return this.state.rules.rounds;
  }

  get publishedRounds() {
    return this.state.published;
  }

  get pairingRisk() {
    return domain.pairingRisk(this.state);
  }

  get notices() {
    return this.state.notices.map(({ rules, note }) => ({ changed: Object.keys(rules), note }));
  }

  get requests() {
    return this.state.requests.map(({ at: _, ...request }) => request);
  }

  /** Null for a round that was never published. */
  revisionOf(round: number) {
    return this.state.rounds[round] ?? null;
  }

  get draft() {
    const { draft } = this.state;
    return draft && { ...draft, warnings: domain.draftWarnings(this.state, draft.round, draft) };
  }

  /** What the draft's explanation says about a player. */
  explanationOf(player: string): PlayerExplanation | undefined {
    const draft = this.draft!;
    const request = { ...domain.pairingRequest(this.state, draft.round), present: domain.playersIn(draft) };
    return explainPairing(request, draft)
      .flatMap(({ players }) => players)
      .find((each) => each.player === player);
  }

  /** Leaves out a deciding final that was not needed, as the API does. */
  get fixtures() {
    return this.state.fixtures.filter(({ passed }) => passed !== 'skipped').map((fixture) => this.shown(fixture));
  }

  get open() {
    return this.fixtures.filter(({ status }) => status === 'open');
  }

  get openIds() {
    return this.open.map(({ id }) => id);
  }

  /** The table of each open fixture, by id. */
  get tables() {
    return Object.fromEntries(this.open.map(({ id, table }) => [id, table]));
  }

  round(number: number) {
    return this.fixtures.filter(({ section, round }) => section === 'main' && round === number);
  }

  fixture(id: string) {
    const found = this.fixtures.find((fixture) => fixture.id === id);
    if (!found) throw new Error(`There is no fixture ${id}`);
    return found;
  }

  fixturesOf(player: string) {
    return this.fixtures.filter(({ players }) => players.includes(player));
  }

  gameOf(player: string, round: number) {
    return this.round(round).find(({ players }) => players.includes(player));
  }

  /** The later fixtures with play in them that rest on this one's result. */
  dependentsOf(id: string) {
    const later = domain.dependentsFinder(this.state)(domain.findFixture(this.state, id)!);
    return later.filter((each) => domain.hasBegun(each, this.begun)).map((each) => each.id);
  }

  get standings() {
    return domain.standingsOf(this.state);
  }

  standingsAfter(round: number) {
    return domain.standingsOf(this.state, round);
  }

  standingOf(player: string) {
    return this.standings.find((row) => row.player === player);
  }

  get points() {
    return Object.fromEntries(this.standings.map(({ player, points }) => [player, points]));
  }

  get ranks() {
    return Object.fromEntries(this.standings.map(({ player, rank }) => [player, rank]));
  }

  /** The winner of each flight. */
  get flights() {
    return Object.fromEntries(
      domain.flightsOf(this.state, this.standings).map(({ section, player }) => [section, player]),
    );
  }

  /** The place that earns each person season points. */
  get placings() {
    return domain.placingsOf(this.state).map(({ player, place }) => `${player} ${place}`);
  }

  get champion() {
    return domain.championOf(this.state, this.standings);
  }

  /** A player's row of the crosstable. */
  roundsOf(player: string, scope?: { forRating: boolean }) {
    return domain.crosstableOf(this.state, scope).players.find(({ id }) => id === player)?.rounds;
  }

  workingsOf(player: string) {
    return explainTiebreaks(domain.crosstableOf(this.state), this.state.rules.tiebreaks, player);
  }

  private shown(fixture: FixtureState) {
    const { state } = this;
    const { id, section, round, board, status, table, match, passed, revision, reports, appointment } = fixture;
    const latest = fixture.results.at(-1);
    return {
      ...{ id, section, round, board, status, table, match, revision, reports, appointment },
      players: domain.playersOf(state, fixture),
      length: domain.lengthOf(state, fixture),
      bye: passed === 'bye',
      cancelled: passed === 'cancelled',
      winner: domain.fixtureWinner(fixture),
      result: domain.countedResult(fixture) ?? null,
      ratedAs: latest?.ratingOnly ? latest : null,
      replays: fixture.drawn.length,
      adjourned: fixture.adjourned !== null,
      deadline: domain.dueDayOf(state, fixture),
      kept: domain.keptFinder(state)(fixture),
      changed: fixture.since > 1 && fixture.since === state.rounds[round]?.revision,
      canUndo: domain.canUndo(state, fixture),
    };
  }
}

export function given(...steps: Step[]): Story {
  return new Story().when(...steps);
}
