import { Module } from '@nestjs/common';
import { MembersModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { ConsoleController } from './console.controller';
import {
  ChangeEntryHandler,
  EnterLateHandler,
  ReEnterHandler,
  SetAttendanceHandler,
  SetByeHandler,
} from './entries/entry.commands';
import { PrizeCategories } from './prize-list/prize-categories';
import { PrizeCopier } from './prizes/prize-copier';
import { PreviewResultHandler } from './results/preview.command';
import { ChangeFixtureHandler, EnterResultHandler, ResultWriter, UndoResultHandler } from './results/result.commands';
import { DiscardDraftHandler, DraftRoundHandler, EditDraftHandler } from './rounds/draft.commands';
import { Drafter } from './rounds/drafter';
import { Pairer } from './rounds/pairer';
import { ExplainRoundHandler, GetDraftHandler } from './rounds/pairing.queries';
import { FinishEarlyHandler, PublishRoundHandler, TimeRoundHandler, VoidRoundHandler } from './rounds/round.commands';
import { AmendTournamentHandler, CancelTournamentHandler, ReinstateTournamentHandler } from './set-up/amend.commands';
import {
  ChangeRulesHandler,
  DiscardTournamentHandler,
  ReplaceSetUpHandler,
  SetUpTournamentHandler,
} from './set-up/set-up.commands';
import { ShowPlacesByRoundHandler } from './standings/places-by-round.query';
import { ShowRoundScoresHandler } from './standings/round-scores.query';
import { DownloadStandingsHandler } from './standings/standings-csv.query';
import { SetUpReader } from './set-up/set-up-reader';
import { Squads } from './set-up/squads';
import { StandingsReader } from './standings/standings-reader';
import {
  GetCrosstableHandler,
  GetWorkingsHandler,
  ShowCrosstableHandler,
  ShowStandingsHandler,
} from './standings/standings.queries';
import { TournamentTablesController } from './standings/tournament-tables.controller';
import { TournamentTimers } from './timers/tournament-timers';
import { TournamentsController } from './tournaments.controller';
import { DownloadTournamentHandler } from './trf/download.query';
import { StartingRatings } from './trf/starting-ratings';
import { TournamentTrf } from './trf/tournament-trf';
import { Histories } from './views/histories';
import { GetEditionHandler, ShowHistoryHandler } from './views/history.queries';
import { ListTournamentsHandler } from './views/list-tournaments.query';
import { Outlines } from './views/outlines';
import { TournamentParts } from './views/tournament-parts';
import { TournamentViews } from './views/tournament-views';
import {
  GetTournamentHandler,
  ShowEntrantsHandler,
  ShowOutlineHandler,
  ShowRoundHandler,
  ShowTournamentHandler,
} from './views/tournament.queries';
import { AcceptOnlineResultHandler } from './writer/advance-winners.process';
import { TournamentWriter } from './writer/tournament-writer';

const SERVICES = [
  StartingRatings,
  TournamentTrf,
  SetUpReader,
  Squads,
  PrizeCategories,
  PrizeCopier,
  Drafter,
  Histories,
  Outlines,
  Pairer,
  ResultWriter,
  StandingsReader,
  TournamentParts,
  TournamentTimers,
  TournamentViews,
  TournamentWriter,
];
const COMMANDS = [
  AcceptOnlineResultHandler,
  AmendTournamentHandler,
  CancelTournamentHandler,
  ChangeEntryHandler,
  ChangeFixtureHandler,
  ChangeRulesHandler,
  DiscardDraftHandler,
  DiscardTournamentHandler,
  DraftRoundHandler,
  EditDraftHandler,
  EnterLateHandler,
  EnterResultHandler,
  FinishEarlyHandler,
  PreviewResultHandler,
  PublishRoundHandler,
  ReEnterHandler,
  ReinstateTournamentHandler,
  ReplaceSetUpHandler,
  SetAttendanceHandler,
  SetByeHandler,
  SetUpTournamentHandler,
  TimeRoundHandler,
  UndoResultHandler,
  VoidRoundHandler,
];
const QUERIES = [
  DownloadStandingsHandler,
  DownloadTournamentHandler,
  ExplainRoundHandler,
  GetCrosstableHandler,
  GetDraftHandler,
  GetEditionHandler,
  GetTournamentHandler,
  GetWorkingsHandler,
  ListTournamentsHandler,
  ShowCrosstableHandler,
  ShowEntrantsHandler,
  ShowHistoryHandler,
  ShowOutlineHandler,
  ShowPlacesByRoundHandler,
  ShowRoundHandler,
  ShowRoundScoresHandler,
  ShowStandingsHandler,
  ShowTournamentHandler,
];

@Module({
  imports: [MatchesModule, MembersModule],
  controllers: [TournamentsController, ConsoleController, TournamentTablesController],
  providers: [...SERVICES, ...COMMANDS, ...QUERIES],
  exports: [
    StartingRatings,
    TournamentTrf,
    PrizeCategories,
    ResultWriter,
    SetUpReader,
    Squads,
    StandingsReader,
    TournamentParts,
    TournamentTimers,
    TournamentViews,
    TournamentWriter,
  ],
})
export class TournamentsModule {}
