import { Module } from '@nestjs/common';
import { MatchesModule } from '@scorebook/server-play';
import { ConsoleController } from './console.controller';
import { PreviewResultHandler } from './results/preview.command';
import { ChangeFixtureHandler, EnterResultHandler, ResultDesk, UndoResultHandler } from './results/result.commands';
import { Pairer } from './rounds/pairer';
import { ExplainRoundHandler, GetDraftHandler } from './rounds/pairing.queries';
import { Drafter, DraftRoundHandler, EditDraftHandler, PublishRoundHandler } from './rounds/round.commands';
import { RuleOnTournamentHandler } from './rulings/ruling.command';
import { DiscardTournamentHandler, SetUpTournamentHandler } from './set-up/set-up.commands';
import { GetPlacesByRoundHandler } from './standings/places-by-round.query';
import { DownloadStandingsHandler } from './standings/standings-csv.query';
import { StandingsReader } from './standings/standings-reader';
import { GetCrosstableHandler, GetStandingsHandler, GetWorkingsHandler } from './standings/standings.queries';
import { TournamentTablesController } from './standings/tournament-tables.controller';
import { TournamentsController } from './tournaments.controller';
import { DownloadTournamentHandler } from './trf/download.query';
import { GetTournamentHandler } from './views/get-tournament.query';
import { GetHistoryHandler } from './views/history.query';
import { ListTournamentsHandler } from './views/list-tournaments.query';
import { TournamentViews } from './views/tournament-views';
import { AcceptOnlineResultHandler } from './writer/advance-winners.process';
import { TournamentWriter } from './writer/tournament-writer';

const SERVICES = [Drafter, Pairer, ResultDesk, StandingsReader, TournamentViews, TournamentWriter];
const COMMANDS = [
  AcceptOnlineResultHandler,
  ChangeFixtureHandler,
  DiscardTournamentHandler,
  DraftRoundHandler,
  EditDraftHandler,
  EnterResultHandler,
  PreviewResultHandler,
  PublishRoundHandler,
  RuleOnTournamentHandler,
  SetUpTournamentHandler,
  UndoResultHandler,
];
const QUERIES = [
  DownloadStandingsHandler,
  DownloadTournamentHandler,
  ExplainRoundHandler,
  GetCrosstableHandler,
  GetDraftHandler,
  GetHistoryHandler,
  GetPlacesByRoundHandler,
  GetStandingsHandler,
  GetTournamentHandler,
  GetWorkingsHandler,
  ListTournamentsHandler,
];

@Module({
  imports: [MatchesModule],
  controllers: [TournamentsController, ConsoleController, TournamentTablesController],
  providers: [...SERVICES, ...COMMANDS, ...QUERIES],
  exports: [ResultDesk, TournamentViews, TournamentWriter],
})
export class TournamentsModule {}
