import type { Feature } from '@scorebook/server-kernel';
import { LastExportEntity } from './backups/last-export.entity';
import { CreateOperations } from './migrations/create-operations';
import { OperationsModule } from './operations.module';

/** Health, metrics and backups. */
export const operationsFeature: Feature = {
  name: 'operations',
  modules: [OperationsModule],
  tables: [{ entity: LastExportEntity, personalData: 'none' }],
  migrations: [CreateOperations],
};
