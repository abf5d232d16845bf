import type { Feature } from '@scorebook/server-kernel';
import { LastCopyEntity } from './backups/last-copy.entity';
import { LastExportEntity } from './backups/last-export.entity';
import { operationsMessages } from './messages';
import { CreateLastCopy } from './migrations/create-last-copy';
import { CreateOperations } from './migrations/create-operations';
import { OperationsModule } from './operations.module';

/** Health, metrics, backups, and running a laptop from its pages. */
export const operationsFeature: Feature = {
  name: 'operations',
  modules: [OperationsModule],
  messages: operationsMessages,
  tables: [
    { entity: LastExportEntity, personalData: 'none' },
    { entity: LastCopyEntity, personalData: 'none' },
  ],
  migrations: [CreateOperations, CreateLastCopy],
};
