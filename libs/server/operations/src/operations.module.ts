import { Module } from '@nestjs/common';
import { LiveModule } from '@scorebook/server-live';
import { BackupDownloadController } from './backup-download.controller';
import { Backups } from './backups/backups';
import { LogWatch } from './backups/log-watch';
import { Readiness } from './health/readiness';
import { LaptopController } from './laptop/laptop.controller';
import { Network } from './laptop/network';
import { Orders } from './laptop/orders';
import { RestoreController } from './laptop/restore.controller';
import { Restores } from './laptop/restores';
import { Metrics } from './monitoring/metrics';
import { Traffic } from './monitoring/traffic';
import { OperationsController } from './operations.controller';

@Module({
  imports: [LiveModule],
  controllers: [OperationsController, BackupDownloadController, LaptopController, RestoreController],
  providers: [Backups, LogWatch, Metrics, Network, Orders, Readiness, Restores, Traffic],
})
export class OperationsModule {}
