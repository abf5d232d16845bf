import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  callToTables,
  checkNotCancelled,
  fixturesAtStake,
  recordResult,
  refuse,
  resultOfMatch,
  seatedFixture,
  streamOf,
  tournament,
  TournamentDecision,
  type Dependents,
  type FixtureResult,
  type FixtureState,
  type MatchState,
  type SeatedFixture,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import type { Result } from '@scorebook/games-core';
import { committingToLot } from '@scorebook/rounds';
import { accepted, UnitsOfWork, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { PrizeCategories } from '../prize-list/prize-categories';
import { tournamentRefusal } from '../refusals';
import { FixtureMatches } from './fixture-matches';
import { allotmentsAfter } from './section-tables';
import type { TournamentCommand } from './tournament-command';

/** A round opens hundreds of matches, and moves are served in between. */
const EVENTS_AT_ONCE = 40;

type Decided = Result<readonly TournamentEvent[]>;

export interface LoadedFixture {
  readonly state: TournamentState;
  readonly fixture: SeatedFixture;
  readonly match: MatchState;
}

function lotSecret(unit: UnitOfWork, id: string): string {
  return unit.secretFor(streamOf(tournament, id));
}

export function newDecision(state: TournamentState, unit: UnitOfWork): TournamentDecision {
  return new TournamentDecision(state, lotSecret(unit, state.id), { at: unit.at, day: unit.day });
}

/** Keeps a tournament's matches in step with its fixtures, in the same commit. */
@Injectable()
export class TournamentWriter {
  constructor(
    private readonly matches: MatchWriter,
    private readonly prizes: PrizeCategories,
    private readonly units: UnitsOfWork,
  ) {}

  /** Loads the tournament and commits what `decide` makes of it. After a conflict, `decide` is called again. */
  run(
    { context, id }: TournamentCommand<unknown>,
    decide: (state: TournamentState, unit: UnitOfWork) => Decided | Promise<Decided>,
  ): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.load(unit, id);
      const decided = await decide(state, unit);
      // Otherwise a cancelled tournament would be refused as one that has been played to its end.
      await this.record(
        unit,
        id,
        accepted(
          !decided.ok && decided.refusal.kind === 'conflict' && state.cancellation
            ? refuse('tournament-cancelled')
            : decided,
        ),
      );
    });
  }

  async load(unit: UnitOfWork, id: string): Promise<TournamentState> {
    const state = await unit.load(tournament, id);
    if (!state || state.status === 'discarded') throw tournamentRefusal('tournament-not-found');
    return state;
  }

  async loadFixture(unit: UnitOfWork, id: string, fixtureId: string): Promise<LoadedFixture> {
    const state = await this.load(unit, id);
    const fixture = accepted(seatedFixture(state, fixtureId));
    return { state, fixture, match: await this.matches.load(unit, fixture.match) };
  }

  /** Which of these fixtures' open matches are being played online. A move in one makes the unit of work start again. */
  async begunAmong(unit: UnitOfWork, fixtures: readonly FixtureState[]): Promise<Set<string>> {
    const begun = new Set<string>();
    for (const { status, match } of fixtures) {
      const state = status === 'open' && match !== null ? await this.matches.load(unit, match) : null;
      if (state && (state.begun || state.result)) begun.add(state.id);
    }
    return begun;
  }

  async dependentsOf(
    unit: UnitOfWork,
    { state, fixture }: LoadedFixture,
    policy: Dependents['policy'] = 'keep',
  ): Promise<Dependents> {
    return { policy, begun: await this.begunAmong(unit, fixturesAtStake(state, fixture)) };
  }

  /** A section that now needs more of its hall's tables gets them in the same commit. */
  async record(unit: UnitOfWork, id: string, events: readonly TournamentEvent[]): Promise<void> {
    await this.stage(unit, id, committingToLot(events, lotSecret(unit, id)));
    const state = events.length > 0 ? await unit.load(tournament, id) : null;
    for (const allotment of state ? await allotmentsAfter(unit, state, events) : []) {
      const decision = newDecision(await this.load(unit, allotment.id), unit).record(allotment.event);
      callToTables(decision);
      await this.stage(unit, allotment.id, decision.events);
    }
  }

  private async stage(unit: UnitOfWork, id: string, events: readonly TournamentEvent[]): Promise<void> {
    const follower = new FixtureMatches(unit, this.matches);
    for (const [index, event] of events.entries()) {
      if (events.length > EVENTS_AT_ONCE && index % EVENTS_AT_ONCE === 0) await setImmediate();
      const before = await unit.load(tournament, id);
      if (before) accepted(checkNotCancelled(before, event));
      const after = unit.record(tournament, id, [event]);
      if (before) await follower.follow(event, before, after);
      if (event.type === 'tournament.finished') await this.prizes.fixAtFinish(unit, after);
    }
  }

  /** Takes the result that a fixture's match has come to into the tournament. */
  async acceptResult(
    unit: UnitOfWork,
    loaded: LoadedFixture,
    source: FixtureResult['source'],
    policy?: Dependents['policy'],
  ): Promise<TournamentEvent[]> {
    const { state, fixture, match } = loaded;
    const reported = resultOfMatch(state, fixture, match, source);
    const events = accepted(
      recordResult(newDecision(state, unit), fixture, reported, await this.dependentsOf(unit, loaded, policy)),
    );
    await this.record(unit, state.id, events);
    return events;
  }
}
