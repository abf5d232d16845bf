import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module';
import { Backups } from './backups';
import { LogWatch } from './log-watch';
import { Metrics } from './metrics';
import { OperationsController } from './operations.controller';
import { Readiness } from './readiness';
import { Traffic } from './traffic';

@Module({
  imports: [LiveModule],
  controllers: [OperationsController],
  providers: [Backups, LogWatch, Metrics, Readiness, Traffic],
  exports: [LogWatch],
})
export class OperationsModule {}
