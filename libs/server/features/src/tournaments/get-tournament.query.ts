import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Fixture, Tournament } from '@scorebook/contracts';
import {
  dependentsByFixture,
  inPoints,
  isBye,
  lengthOf,
  playersOf,
  recordedGame,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { BareSummary } from '../matches/match-summaries';
import { People } from '../platform/people';
import { refusal } from '../platform/refusals';
import { TournamentViews } from './tournament-views';

function fixturesOf(state: TournamentState, inPlay: ReadonlyMap<string, BareSummary>): Fixture[] {
  const dependents = dependentsByFixture(state);
  const isLive = ({ status, match }: FixtureState): boolean => status === 'open' && inPlay.has(match ?? '');
  return state.fixtures.map((fixture) => {
    const { id, round, board, status, winner, match, result, corrected } = fixture;
    const score = result
      ? result.score && inPoints(recordedGame(state.kind), result.score)
      : (inPlay.get(match ?? '')?.score ?? null);
    return {
      id,
      round,
      board,
      players: [...playersOf(state, fixture)],
      status,
      bye: isBye(fixture),
      winner,
      matchId: match,
      length: lengthOf(state, fixture),
      score,
      live: isLive(fixture),
      source: result?.source ?? null,
      ownResult: result?.ownResult ?? false,
      corrected,
      drawn: [...fixture.drawn],
      dependents: (dependents.get(id) ?? [])
        .filter((later) => later.status === 'done' || isLive(later))
        .map((later) => later.id),
    };
  });
}

export class GetTournament extends Query<Tournament> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id }: GetTournament): Promise<Tournament> {
    const row = await this.tournaments.row(id);
    const [summary] = await this.tournaments.summaries([row]);
    if (!summary) throw refusal('tournament-not-found');
    const state = JSON.parse(row.state) as TournamentState;
    const inPlay = await this.database.query<{ id: string; summary: string }>(
      `SELECT id, summary FROM matches WHERE tournament = $1 AND begun AND phase <> 'over'`,
      [id],
    );
    return {
      ...summary,
      draw: state.draw,
      lengths: [...state.lengths],
      options: state.options ?? {},
      clock: state.clock ?? null,
      entrants: state.players.map(await this.people.lookUp(state.players)),
      fixtures: fixturesOf(state, new Map(inPlay.map((match) => [match.id, JSON.parse(match.summary) as BareSummary]))),
    };
  }
}
