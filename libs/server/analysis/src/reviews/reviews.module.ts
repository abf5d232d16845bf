import { Module } from '@nestjs/common';
import { MatchesModule } from '@scorebook/server-play';
import { DraughtsThreadModule } from '../engines/draughts-thread';
import { Analyst } from './analyst';
import { FairPlay } from './fair-play';
import { GetReviewHandler } from './get-review.query';
import { JobRunner } from './job-runner';
import { RequestReviewHandler } from './request-review.command';
import { ReviewDispatcher } from './review-dispatcher';
import { ReviewQueue } from './review-queue';
import { ReviewSettings, reviewSettingsFrom } from './review-settings';
import { ReviewWorkers } from './review-workers';
import { ReviewsController } from './reviews.controller';

@Module({
  imports: [DraughtsThreadModule, MatchesModule],
  controllers: [ReviewsController],
  providers: [
    { provide: ReviewSettings, useFactory: () => reviewSettingsFrom(process.env) },
    Analyst,
    FairPlay,
    GetReviewHandler,
    JobRunner,
    RequestReviewHandler,
    ReviewDispatcher,
    ReviewQueue,
    ReviewWorkers,
  ],
  exports: [FairPlay, ReviewQueue, ReviewSettings, ReviewWorkers],
})
export class ReviewsModule {}
