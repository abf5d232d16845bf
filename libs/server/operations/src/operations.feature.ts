import type { Feature } from '@scorebook/server-kernel';
import { CreateOperations } from './migrations/create-operations';
import { OperationsModule } from './operations.module';

/** Health, metrics and backups. */
export const operationsFeature: Feature = {
  name: 'operations',
  modules: [OperationsModule],
  tables: [{ name: 'last_export', personalData: 'none' }],
  migrations: [CreateOperations],
};
