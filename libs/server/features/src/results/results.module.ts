import { Module } from '@nestjs/common';
import { AttemptLimiter } from '../identity/attempt-limiter';
import { ImportsModule } from '../imports/imports.module';
import { MatchesModule } from '../matches/matches.module';
import { AnswerReportHandler } from './answer-report.command';
import { CorrectRecordedResultHandler } from './correct-result.command';
import { RecordResultHandler } from './record-result.command';
import { ResultBook } from './result-book';
import { ResultReports } from './result-reports';
import { ResultsController } from './results.controller';
import { ListWaitingResultsHandler } from './waiting-results.query';

@Module({
  imports: [ImportsModule, MatchesModule],
  controllers: [ResultsController],
  providers: [
    AnswerReportHandler,
    AttemptLimiter,
    CorrectRecordedResultHandler,
    ListWaitingResultsHandler,
    RecordResultHandler,
    ResultBook,
    ResultReports,
  ],
})
export class ResultsModule {}
