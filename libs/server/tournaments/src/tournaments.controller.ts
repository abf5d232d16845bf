import { Body, Controller, Query, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Created,
  Crosstable,
  History,
  NewTournament,
  pageOf,
  PageQuery,
  Standings,
  StandingsQuery,
  Tournament,
  TournamentDownloadQuery,
  TournamentSummary,
  Workings,
  type Page,
} from '@scorebook/contracts';
import {
  AcceptLanguage,
  Context,
  CurrentCaller,
  PathId,
  Route,
  textFile,
  type Caller,
  type CommandContext,
  type Language,
} from '@scorebook/server-kernel';
import { DiscardTournament, SetUpTournament } from './set-up/set-up.commands';
import { DownloadStandings } from './standings/standings-csv.query';
import { GetCrosstable, GetStandings, GetWorkings } from './standings/standings.queries';
import { DownloadTournament } from './trf/download.query';
import { GetTournament } from './views/get-tournament.query';
import { GetHistory } from './views/history.query';
import { ListTournaments } from './views/list-tournaments.query';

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
  get(@CurrentCaller() { actor }: Caller, @PathId() id: string): Promise<Tournament> {
    return this.queries.execute(new GetTournament(id, actor));
  }

  @Route('PUT', ':id', { access: 'arbiter', summary: 'Replace the set-up of a draft', returns: Tournament })
  async change(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NewTournament }) body: NewTournament,
  ): Promise<Tournament> {
    await this.commands.execute(new SetUpTournament(context, body, id));
    return this.queries.execute(new GetTournament(id, context.actor));
  }

  @Route('DELETE', ':id', { access: 'arbiter', summary: 'Discard a draft' })
  discard(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new DiscardTournament(context, id));
  }

  @Route('GET', ':id/standings', {
    access: 'reader',
    summary: 'Standings: now, after a round, or as of a position in the log',
    returns: Standings,
  })
  standings(@PathId() id: string, @Query({ schema: StandingsQuery }) when: StandingsQuery): Promise<Standings> {
    return this.queries.execute(new GetStandings(id, when));
  }

  @Route('GET', ':id/standings/:player', {
    access: 'reader',
    summary: "The arithmetic of a player's tie-breaks",
    returns: Workings,
  })
  workings(
    @PathId() id: string,
    @PathId('player') player: string,
    @Query({ schema: StandingsQuery }) when: StandingsQuery,
  ): Promise<Workings> {
    return this.queries.execute(new GetWorkings(id, player, when));
  }

  @Route('GET', ':id/crosstable', { access: 'reader', summary: 'Standings with every round', returns: Crosstable })
  crosstable(@PathId() id: string, @Query({ schema: StandingsQuery }) when: StandingsQuery): Promise<Crosstable> {
    return this.queries.execute(new GetCrosstable(id, when));
  }

  @Route('GET', ':id/history', {
    access: 'reader',
    summary: 'Every result, correction and ruling, with author and reason',
    returns: History,
  })
  history(@CurrentCaller() { actor }: Caller, @PathId() id: string): Promise<History> {
    return this.queries.execute(new GetHistory(id, actor));
  }

  @Route('GET', ':id/download', {
    access: 'reader',
    summary: 'Standings at any moment as CSV, or the tournament as it now stands as TRF',
  })
  async download(
    @CurrentCaller() { actor }: Caller,
    @PathId() id: string,
    @Query({ schema: TournamentDownloadQuery }) request: TournamentDownloadQuery,
    @AcceptLanguage() language: Language,
  ): Promise<StreamableFile> {
    if (request.format === 'csv')
      return textFile(await this.queries.execute(new DownloadStandings(id, request, language)));
    return textFile(await this.queries.execute(new DownloadTournament(actor, id, request)));
  }
}
