import { Module } from '@nestjs/common';
import { ReviewsModule } from '@scorebook/server-analysis';
import { IdentityModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { GetProgressHandler } from './get-progress.query';
import { GetTournamentReviewsHandler } from './get-tournament-reviews.query';
import { ProgressController } from './progress.controller';
import { ReviewStates } from './review-states';
import { ReviewTournamentHandler, StopTournamentReviewsHandler } from './review-tournament.commands';

@Module({
  imports: [IdentityModule, MatchesModule, ReviewsModule],
  controllers: [ProgressController],
  providers: [
    GetProgressHandler,
    GetTournamentReviewsHandler,
    ReviewStates,
    ReviewTournamentHandler,
    StopTournamentReviewsHandler,
  ],
})
export class ProgressModule {}
