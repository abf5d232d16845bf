import { Module } from '@nestjs/common';
import { Leaderboards } from './leaderboard';
import { MatchRatings } from './match-ratings';
import { GetMemberRatingsHandler, GetRatingHistoryHandler } from './member-ratings.queries';
import { GetPlayerResultsHandler } from './player-results.query';
import { ChooseRatingSystemHandler, SetStartingRatingsHandler } from './rating.commands';
import { GetLeaderboardHandler, GetMatchRatingsHandler, ListRatingsHandler } from './rating.queries';
import { RatingsController } from './ratings.controller';
import { SeedingRatings } from './seeding-ratings';

@Module({
  controllers: [RatingsController],
  providers: [
    Leaderboards,
    MatchRatings,
    SeedingRatings,
    ChooseRatingSystemHandler,
    GetLeaderboardHandler,
    GetMatchRatingsHandler,
    GetMemberRatingsHandler,
    GetPlayerResultsHandler,
    GetRatingHistoryHandler,
    ListRatingsHandler,
    SetStartingRatingsHandler,
  ],
  exports: [MatchRatings, SeedingRatings],
})
export class RatingsModule {}
