import { Module } from '@nestjs/common';
import { MatchRecords } from '../matches/match-records';
import { Analyst } from './analyst';
import { FairPlay } from './fair-play';
import { GetReviewHandler } from './get-review.query';
import { JobRunner } from './job-runner';
import { RequestReviewHandler } from './request-review.command';
import { ReviewQueue } from './review-queue';
import { ReviewSettings, reviewSettingsFrom } from './review-settings';
import { ReviewWorkers } from './review-workers';
import { ReviewsController } from './reviews.controller';

@Module({
  controllers: [ReviewsController],
  providers: [
    { provide: ReviewSettings, useFactory: () => reviewSettingsFrom(process.env) },
    Analyst,
    FairPlay,
    GetReviewHandler,
    JobRunner,
    MatchRecords,
    RequestReviewHandler,
    ReviewQueue,
    ReviewWorkers,
  ],
  exports: [Analyst],
})
export class ReviewsModule {}
