import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module';
import { Backups } from './backups';
import { Metrics } from './metrics';
import { OperationsController } from './operations.controller';
import { Readiness } from './readiness';
import { Traffic } from './traffic';

@Module({
  imports: [LiveModule],
  controllers: [OperationsController],
  providers: [Backups, Metrics, Readiness, Traffic],
})
export class OperationsModule {}
