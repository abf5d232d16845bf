import { Module } from '@nestjs/common';
import { GetClubTableHandler } from './club-table.query';
import { Leaderboards } from './leaderboard';
import { MatchRatings } from './match-ratings';
import { GetMemberRatingsHandler, GetRatingHistoryHandler } from './member-ratings.queries';
import { GetPlayerResultsHandler } from './player-results.query';
import { ChooseRatingSystemHandler, SetStartingRatingsHandler } from './rating.commands';
import { GetLeaderboardHandler, GetMatchRatingsHandler, ListRatingsHandler } from './rating.queries';
import { Ratings } from './ratings';
import { RatingsController } from './ratings.controller';
import { ChooseSpeedsHandler, StateSpeedHandler } from './speed.commands';
import { SpeedsController } from './speeds.controller';
import { ListUntimedTournamentsHandler } from './untimed-tournaments.query';

@Module({
  controllers: [RatingsController, SpeedsController],
  providers: [
    Leaderboards,
    MatchRatings,
    Ratings,
    ChooseRatingSystemHandler,
    ChooseSpeedsHandler,
    GetClubTableHandler,
    GetLeaderboardHandler,
    GetMatchRatingsHandler,
    GetMemberRatingsHandler,
    GetPlayerResultsHandler,
    GetRatingHistoryHandler,
    ListRatingsHandler,
    ListUntimedTournamentsHandler,
    SetStartingRatingsHandler,
    StateSpeedHandler,
  ],
  exports: [MatchRatings, Ratings],
})
export class RatingsModule {}
