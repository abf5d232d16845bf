import { Controller, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  Created,
  Crosstable,
  History,
  NewTournament,
  Page,
  PageQuery,
  Standings,
  StandingsQuery,
  Tournament,
  TournamentDownloadQuery,
  TournamentSummary,
  Workings,
} from '@scorebook/contracts';
import type { Wording } from '@scorebook/messages';
import {
  AcceptLanguage,
  Context,
  CurrentCaller,
  Route,
  textFile,
  type Caller,
  type CommandContext,
} from '@scorebook/server-kernel';
import { DiscardTournament, ReplaceSetUp, SetUpTournament } from './set-up/set-up.commands';
import { DownloadStandings } from './standings/standings-csv.query';
import { GetCrosstable, GetStandings, GetWorkings } from './standings/standings.queries';
import { DownloadTournament } from './trf/download.query';
import { GetTournament } from './views/get-tournament.query';
import { GetHistory } from './views/history.query';
import { ListTournaments } from './views/list-tournaments.query';

@Controller()
export class TournamentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /tournaments')
  list(page: PageQuery): Promise<Page<TournamentSummary>> {
    return this.queries.execute(new ListTournaments(page));
  }

  @Route('POST /tournaments')
  create(body: NewTournament, @Context() context: CommandContext): Promise<Created> {
    return this.commands.execute(new SetUpTournament(context, body));
  }

  @Route('GET /tournaments/{id}')
  get(id: string, @CurrentCaller() { actor }: Caller): Promise<Tournament> {
    return this.queries.execute(new GetTournament(id, actor));
  }

  @Route('PUT /tournaments/{id}')
  async change(id: string, body: NewTournament, @Context() context: CommandContext): Promise<Tournament> {
    await this.commands.execute(new ReplaceSetUp(context, id, body));
    return this.queries.execute(new GetTournament(id, context.actor));
  }

  @Route('DELETE /tournaments/{id}')
  discard(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new DiscardTournament(context, id));
  }

  @Route('GET /tournaments/{id}/standings')
  standings(id: string, when: StandingsQuery): Promise<Standings> {
    return this.queries.execute(new GetStandings(id, when));
  }

  @Route('GET /tournaments/{id}/standings/{player}')
  workings(id: string, player: string, when: StandingsQuery): Promise<Workings> {
    return this.queries.execute(new GetWorkings(id, player, when));
  }

  @Route('GET /tournaments/{id}/crosstable')
  crosstable(id: string, when: StandingsQuery): Promise<Crosstable> {
    return this.queries.execute(new GetCrosstable(id, when));
  }

  @Route('GET /tournaments/{id}/history')
  history(id: string, @CurrentCaller() { actor }: Caller): Promise<History> {
    return this.queries.execute(new GetHistory(id, actor));
  }

  @Route('GET /tournaments/{id}/download')
  async download(
    id: string,
    request: TournamentDownloadQuery,
    @CurrentCaller() { actor }: Caller,
    @AcceptLanguage() wording: Wording,
  ): Promise<StreamableFile> {
    if (request.format === 'csv')
      return textFile(await this.queries.execute(new DownloadStandings(id, request, wording)));
    return textFile(await this.queries.execute(new DownloadTournament(actor, id, request)));
  }
}
