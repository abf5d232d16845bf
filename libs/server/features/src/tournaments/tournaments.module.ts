import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { AcceptOnlineResultHandler } from './advance-winners.process';
import { EnterResultHandler } from './enter-result.command';
import { GetTournamentHandler } from './get-tournament.query';
import { ListTournamentsHandler } from './list-tournaments.query';
import { DiscardTournamentHandler, PairRoundHandler, SetUpTournamentHandler } from './set-up.commands';
import { GetStandingsHandler } from './standings.query';
import { TournamentViews } from './tournament-views';
import { TournamentWriter } from './tournament-writer';
import { TournamentsController } from './tournaments.controller';

@Module({
  imports: [MatchesModule],
  controllers: [TournamentsController],
  providers: [
    TournamentViews,
    TournamentWriter,
    AcceptOnlineResultHandler,
    DiscardTournamentHandler,
    EnterResultHandler,
    PairRoundHandler,
    SetUpTournamentHandler,
    GetStandingsHandler,
    GetTournamentHandler,
    ListTournamentsHandler,
  ],
  exports: [TournamentWriter],
})
export class TournamentsModule {}
