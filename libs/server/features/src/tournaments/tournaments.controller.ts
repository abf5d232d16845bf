import { Body, Controller, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Created,
  FixtureResult,
  NewTournament,
  pageOf,
  PageQuery,
  Standings,
  StandingsQuery,
  Tournament,
  TournamentSummary,
  type Page,
} from '@scorebook/contracts';
import { Context, PathId, Route } from '../http/route';
import type { CommandContext } from '../platform/changes';
import { EnterResult } from './enter-result.command';
import { GetTournament } from './get-tournament.query';
import { ListTournaments } from './list-tournaments.query';
import { DiscardTournament, PairRound, SetUpTournament } from './set-up.commands';
import { GetStandings } from './standings.query';

@Controller('tournaments')
export class TournamentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', '', { access: 'reader', summary: 'Tournaments, the newest first', returns: pageOf(TournamentSummary) })
  list(@Query({ schema: PageQuery }) page: PageQuery): Promise<Page<TournamentSummary>> {
    return this.queries.execute(new ListTournaments(page));
  }

  @Route('POST', '', { access: 'arbiter', summary: 'Create a tournament, as a draft', returns: Created, status: 201 })
  create(@Context() context: CommandContext, @Body({ schema: NewTournament }) body: NewTournament): Promise<Created> {
    return this.commands.execute(new SetUpTournament(context, body));
  }

  @Route('GET', ':id', { access: 'reader', summary: 'A tournament with its fixtures', returns: Tournament })
  get(@PathId() id: string): Promise<Tournament> {
    return this.queries.execute(new GetTournament(id));
  }

  @Route('PUT', ':id', { access: 'arbiter', summary: 'Replace the set-up of a draft', returns: Tournament })
  async change(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NewTournament }) body: NewTournament,
  ): Promise<Tournament> {
    await this.commands.execute(new SetUpTournament(context, body, id));
    return this.get(id);
  }

  @Route('DELETE', ':id', { access: 'arbiter', summary: 'Discard a draft' })
  discard(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new DiscardTournament(context, id));
  }

  @Route('POST', ':id/rounds', { access: 'arbiter', summary: 'Make the draw and start', returns: Tournament })
  async pair(@Context() context: CommandContext, @PathId() id: string): Promise<Tournament> {
    await this.commands.execute(new PairRound(context, id));
    return this.get(id);
  }

  @Route('PUT', ':id/fixtures/:fixture/result', {
    access: 'arbiter',
    summary: 'Enter or correct a result',
    returns: Tournament,
  })
  async enterResult(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: FixtureResult }) body: FixtureResult,
  ): Promise<Tournament> {
    await this.commands.execute(new EnterResult(context, id, fixture, body));
    return this.get(id);
  }

  @Route('GET', ':id/standings', {
    access: 'reader',
    summary: 'Standings, now or as of a position in the log',
    returns: Standings,
  })
  standings(@PathId() id: string, @Query({ schema: StandingsQuery }) { at }: StandingsQuery): Promise<Standings> {
    return this.queries.execute(new GetStandings(id, at));
  }
}
