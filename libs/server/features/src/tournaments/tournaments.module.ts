import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { RatingsModule } from '../ratings/ratings.module';
import { PreviewResultHandler } from './preview.command';
import { AcceptOnlineResultHandler } from './advance-winners.process';
import { ConsoleController } from './console.controller';
import { DownloadTournamentHandler } from './download.query';
import { GetTournamentHandler } from './get-tournament.query';
import { GetHistoryHandler } from './history.query';
import { ListTournamentsHandler } from './list-tournaments.query';
import { Pairer } from './pairer';
import { ExplainRoundHandler, GetDraftHandler } from './pairing.queries';
import { ChangeFixtureHandler, EnterResultHandler, ResultDesk, UndoResultHandler } from './result.commands';
import { Drafter, DraftRoundHandler, EditDraftHandler, PublishRoundHandler } from './round.commands';
import { RuleOnTournamentHandler } from './ruling.command';
import { DiscardTournamentHandler, SetUpTournamentHandler } from './set-up.commands';
import { DownloadStandingsHandler } from './standings-csv.query';
import { StandingsReader } from './standings-reader';
import { GetCrosstableHandler, GetStandingsHandler, GetWorkingsHandler } from './standings.queries';
import { TournamentViews } from './tournament-views';
import { TournamentWriter } from './tournament-writer';
import { TournamentsController } from './tournaments.controller';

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
  GetStandingsHandler,
  GetTournamentHandler,
  GetWorkingsHandler,
  ListTournamentsHandler,
];

@Module({
  imports: [MatchesModule, RatingsModule],
  controllers: [TournamentsController, ConsoleController],
  providers: [...SERVICES, ...COMMANDS, ...QUERIES],
  exports: [ResultDesk, TournamentViews, TournamentWriter],
})
export class TournamentsModule {}
