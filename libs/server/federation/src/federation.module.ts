import { Module } from '@nestjs/common';
import { RatingListsModule } from '@scorebook/server-rating-lists';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { FederationController } from './federation.controller';
import { ReportReader } from './report-reader';
import { DownloadReportHandler, ShowReportHandler } from './report.queries';
import { TakeFideRatingsHandler } from './take-ratings.command';

@Module({
  imports: [RatingListsModule, TournamentsModule],
  controllers: [FederationController],
  providers: [ReportReader, DownloadReportHandler, ShowReportHandler, TakeFideRatingsHandler],
})
export class FederationModule {}
