import { Module } from '@nestjs/common';
import { LiveModule } from '@scorebook/server-live';
import { BackupDownloadController } from './backup-download.controller';
import { Backups } from './backups/backups';
import { LogWatch } from './backups/log-watch';
import { Readiness } from './health/readiness';
import { Metrics } from './monitoring/metrics';
import { Traffic } from './monitoring/traffic';
import { OperationsController } from './operations.controller';

@Module({
  imports: [LiveModule],
  controllers: [OperationsController, BackupDownloadController],
  providers: [Backups, LogWatch, Metrics, Readiness, Traffic],
})
export class OperationsModule {}
