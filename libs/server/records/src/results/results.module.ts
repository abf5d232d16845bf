import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { MatchesModule } from '@scorebook/server-play';
import { ImportsModule } from '../imports/imports.module';
import { AnswerReportHandler } from './answer-report.command';
import { CorrectRecordedResultHandler } from './correct-result.command';
import { RecordResultHandler } from './record-result.command';
import { ResultFinder } from './result-finder';
import { ResultReports } from './result-reports';
import { ResultsController } from './results.controller';
import { ListWaitingResultsHandler } from './waiting-results.query';

@Module({
  imports: [IdentityModule, ImportsModule, MatchesModule],
  controllers: [ResultsController],
  providers: [
    AnswerReportHandler,
    CorrectRecordedResultHandler,
    ListWaitingResultsHandler,
    RecordResultHandler,
    ResultFinder,
    ResultReports,
  ],
})
export class ResultsModule {}
