import { fixtureId, type PlannedFixture } from '@scorebook/competition';
import type { When } from '@scorebook/formats-core';
import type { BySeat } from '@scorebook/games-core';
import { derivedId, revealLot, type RevealedLot } from '@scorebook/ledger';
import type { TournamentEvent } from './events';
import { evolveTournament } from './evolve';
import { currentStage, stageIndexOf } from './stages';
import type { FixtureState, TournamentState } from './state';
import type { Award } from './team-events';
import { boardsOf } from './team-matches';

function isPlayOffOf(fixture: FixtureState, stage: number): boolean {
  return fixture.section === 'play-off' && stageIndexOf(fixture) === stage;
}

/** Collects the events of one decision, with the state that they have led to so far. */
export class TournamentDecision {
  readonly events: TournamentEvent[] = [];

  constructor(
    public state: TournamentState,
    /** The tournament's own, which gives the seeds of its lots and is never recorded. */
    private readonly secret: string,
    /** Needed where a format goes by the time. The log stamps the events with the same. */
    readonly when: When = { at: '', day: '' },
  ) {}

  record(...events: readonly TournamentEvent[]): this {
    for (const event of events) {
      this.events.push(event);
      this.state = evolveTournament(this.state, event, this.when.at, this.when.day);
    }
    return this;
  }

  lot(name: string): RevealedLot {
    return revealLot(this.secret, this.state.lots, name);
  }

  /** For trying something out. It draws the same lots, and leaves this decision as it is. */
  trial(): TournamentDecision {
    return new TournamentDecision(this.state, this.secret, this.when);
  }

  /** Where there are no rounds. It gives the ids of the new fixtures, which `settle` then opens. */
  addFixtures(pairs: readonly BySeat<string>[]): string[] {
    const fixtures = pairs.map(([white, black], index): PlannedFixture => {
      // Each earlier one was opened, so not even a removed fixture's id comes again.
      const board = Math.max(this.state.openings, this.state.fixtures.at(-1)?.board ?? 0) + index + 1;
      return {
        id: fixtureId('main', 1, board),
        section: 'main',
        round: 1,
        board,
        sources: [{ player: white }, { player: black }],
      };
    });
    if (fixtures.length > 0) this.record({ type: 'tournament.fixtures-added', data: { fixtures } });
    return fixtures.map(({ id }) => id);
  }

  open({ id: fixture, within }: FixtureState, players: BySeat<string>): this {
    if (this.state.squads && within === undefined)
      return this.record({ type: 'tournament.team-match-opened', data: { fixture, players } });
    const match = derivedId(`${this.state.id}/${fixture}/${this.state.openings}`);
    return this.record({ type: 'tournament.fixture-opened', data: { fixture, players, match } });
  }

  /** Sends a fixture back to waiting, and voids its match or its boards. */
  clear(fixture: FixtureState): this {
    for (const board of boardsOf(this.state, fixture)) this.remove(board);
    return this.record({ type: 'tournament.fixture-cleared', data: { fixture: fixture.id, match: fixture.match } });
  }

  remove(fixture: FixtureState): this {
    for (const board of boardsOf(this.state, fixture)) this.remove(board);
    return this.record({ type: 'tournament.fixture-removed', data: { fixture: fixture.id, match: fixture.match } });
  }

  /** An award of the whole match calls off the boards that are still open. */
  award(fixture: FixtureState, award: Award): this {
    if (award.board === null)
      for (const board of boardsOf(this.state, fixture)) if (board.status === 'open') this.clear(board);
    return this.record({ type: 'tournament.award-given', data: { fixture: fixture.id, ...award } });
  }

  /** Of the current stage. */
  removePlayOff(): this {
    for (const fixture of this.state.fixtureList.where(isPlayOffOf, currentStage(this.state))) this.remove(fixture);
    return this;
  }

  /** Forfeits an open fixture for those of its players who have left. */
  forfeit(open: FixtureState, left: (player: string | null) => boolean): this {
    const { id: fixture, seated, team } = open;
    const losers = seated?.flatMap((player) => (player !== null && left(player) ? player : [])) ?? [];
    if (team) return this.award(open, { board: null, losers, note: null, withdrawal: true });
    const winner = seated?.find((player) => !left(player)) ?? null;
    const type = winner === null ? 'double-forfeit' : 'forfeit';
    return this.record({
      type: 'tournament.result-recorded',
      data: { fixture, type, winner, score: null, source: 'withdrawal', note: null, ownResult: false },
    });
  }
}
