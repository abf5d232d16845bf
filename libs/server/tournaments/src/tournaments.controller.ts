import { Controller, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  Created,
  Crosstable,
  Edition,
  EditionQuery,
  Entrants,
  History,
  NewTournament,
  Outline,
  Page,
  PageQuery,
  RoundFixtures,
  Standings,
  StandingsQuery,
  TableQuery,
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
  Prefer,
  Route,
  textFile,
  type AsPreferred,
  type Caller,
  type CommandContext,
  type SharedAnswer,
} from '@scorebook/server-kernel';
import { DiscardTournament, ReplaceSetUp, SetUpTournament } from './set-up/set-up.commands';
import { DownloadStandings } from './standings/standings-csv.query';
import { GetWorkings, ShowCrosstable, ShowStandings } from './standings/standings.queries';
import { DownloadTournament } from './trf/download.query';
import { GetEdition, ShowHistory } from './views/history.queries';
import { ListTournaments } from './views/list-tournaments.query';
import { GetTournament, ShowEntrants, ShowOutline, ShowRound, ShowTournament } from './views/tournament.queries';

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
  get(id: string, @CurrentCaller() { actor }: Caller): Promise<SharedAnswer<Tournament>> {
    return this.queries.execute(new ShowTournament(id, actor));
  }

  @Route('GET /tournaments/{id}/outline')
  outline(id: string, @CurrentCaller() { actor }: Caller): Promise<SharedAnswer<Outline>> {
    return this.queries.execute(new ShowOutline(id, actor));
  }

  @Route('GET /tournaments/{id}/entrants')
  entrants(id: string): Promise<SharedAnswer<Entrants>> {
    return this.queries.execute(new ShowEntrants(id));
  }

  @Route('GET /tournaments/{id}/rounds/{round}')
  round(id: string, round: number): Promise<SharedAnswer<RoundFixtures>> {
    return this.queries.execute(new ShowRound(id, round));
  }

  @Route('PUT /tournaments/{id}')
  async change(
    id: string,
    body: NewTournament,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    await this.commands.execute(new ReplaceSetUp(context, id, body));
    return answer(() => this.queries.execute(new GetTournament(id, context.actor)));
  }

  @Route('DELETE /tournaments/{id}')
  discard(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new DiscardTournament(context, id));
  }

  @Route('GET /tournaments/{id}/standings')
  standings(id: string, when: TableQuery): Promise<SharedAnswer<Standings>> {
    return this.queries.execute(new ShowStandings(id, when));
  }

  @Route('GET /tournaments/{id}/standings/{player}')
  workings(id: string, player: string, when: StandingsQuery): Promise<Workings> {
    return this.queries.execute(new GetWorkings(id, player, when));
  }

  @Route('GET /tournaments/{id}/crosstable')
  crosstable(id: string, when: TableQuery): Promise<SharedAnswer<Crosstable>> {
    return this.queries.execute(new ShowCrosstable(id, when));
  }

  @Route('GET /tournaments/{id}/history')
  history(id: string, @CurrentCaller() { actor }: Caller): Promise<SharedAnswer<History>> {
    return this.queries.execute(new ShowHistory(id, actor));
  }

  @Route('GET /tournaments/{id}/edition')
  edition(id: string, { at }: EditionQuery): Promise<Edition> {
    return this.queries.execute(new GetEdition(id, at));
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
