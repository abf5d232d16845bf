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

@Module({
  controllers: [RatingsController],
  providers: [
    Leaderboards,
    MatchRatings,
    Ratings,
    ChooseRatingSystemHandler,
    GetClubTableHandler,
    GetLeaderboardHandler,
    GetMatchRatingsHandler,
    GetMemberRatingsHandler,
    GetPlayerResultsHandler,
    GetRatingHistoryHandler,
    ListRatingsHandler,
    SetStartingRatingsHandler,
  ],
  exports: [MatchRatings, Ratings],
})
export class RatingsModule {}
