import { Injectable } from '@nestjs/common';
import {
  checkWinner,
  chooseGame,
  dependentsByFixture,
  lengthOf,
  recordResult,
  scoreOf,
  seatedFixture,
  tournament,
  turnedRound,
  winnerOf,
  type Dependents,
  type FixtureResult,
  type MatchState,
  type SeatedFixture,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { MatchWriter } from '../matches/match-writer';
import type { Change } from '../platform/change';
import { accepted, refusal } from '../platform/refusals';

export interface LoadedFixture {
  readonly state: TournamentState;
  readonly fixture: SeatedFixture;
  readonly match: MatchState;
}

/** Keeps a tournament's matches in step with its fixtures, in the same commit. */
@Injectable()
export class TournamentWriter {
  constructor(private readonly matches: MatchWriter) {}

  async load(change: Change, id: string): Promise<TournamentState> {
    const state = await change.load(tournament, id);
    if (!state || state.status === 'discarded') throw refusal('tournament-not-found');
    return state;
  }

  async loadFixture(change: Change, id: string, fixtureId: string): Promise<LoadedFixture> {
    const state = await this.load(change, id);
    const fixture = accepted(seatedFixture(state, fixtureId));
    return { state, fixture, match: await this.matches.load(change, fixture.match) };
  }

  async record(change: Change, id: string, events: readonly TournamentEvent[]): Promise<void> {
    const state = change.record(tournament, id, events);
    const { kind, variant, options, clock } = state;
    for (const { type, data } of events) {
      if (type === 'tournament.fixture-opened') {
        const fixture = accepted(seatedFixture(state, data.fixture));
        const chosen = accepted(chooseGame({ kind, variant, options, length: lengthOf(state, fixture) }));
        this.matches.open(change, data.match, {
          ...chosen,
          players: data.players,
          clock,
          fixture: { tournament: id, fixture: fixture.id, round: fixture.round },
        });
      } else if (type === 'tournament.fixture-cleared') {
        await this.matches.record(change, await this.matches.load(change, data.match), [
          { type: 'match.voided', data: { cause: 'correction' } },
        ]);
      }
    }
  }

  /** Takes the result that a fixture's match has come to into the tournament. */
  async acceptResult(
    change: Change,
    { state, fixture, match }: LoadedFixture,
    source: FixtureResult['source'],
    policy: Dependents['policy'],
  ): Promise<void> {
    const winner = accepted(checkWinner(fixture, winnerOf(match)));
    const score = scoreOf(match);
    // An attached file may seat the players the other way round.
    const turned = match.players[0] !== fixture.seated[0];
    const result: FixtureResult = {
      fixture: fixture.id,
      winner,
      score: score && turned ? turnedRound(score) : score,
      source,
      note: match.ruling?.note ?? null,
      ownResult: match.ruling?.ownMatch ?? false,
    };
    const begun = new Set<string>();
    for (const later of dependentsByFixture(state).get(fixture.id) ?? []) {
      const laterMatch = later.match === null ? null : await this.matches.load(change, later.match);
      if (laterMatch && (laterMatch.begun || laterMatch.result)) begun.add(laterMatch.id);
    }
    await this.record(change, state.id, recordResult(state, result, { policy, begun }));
  }
}
