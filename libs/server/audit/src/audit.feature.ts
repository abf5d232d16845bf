import type { Feature } from '@scorebook/server-kernel';
import { auditMessages } from './messages';
import { CreateAudit } from './migrations/create-audit';
import { CreateRestores } from './migrations/create-restores';
import { ProofsModule } from './proofs/proofs.module';
import { RestoreEntity } from './proofs/restores';
import { AuditModule } from './trail/audit.module';
import { RollCountsEntity } from './trail/roll-counts.entity';
import { rollsProjection } from './trail/rolls.projection';
import { TrailEntryEntity } from './trail/trail-entry.entity';
import { TrailPlayerEntity } from './trail/trail-player.entity';
import { trailProjection } from './trail/trail.projection';

/** The audit trail, dice statistics, and the records and receipts that prove the log. */
export const auditFeature: Feature = {
  name: 'audit',
  modules: [AuditModule, ProofsModule],
  messages: auditMessages,
  tables: [
    { entity: TrailEntryEntity, personalData: 'none' },
    { entity: TrailPlayerEntity, personalData: 'none' },
    { entity: RollCountsEntity, personalData: 'none' },
    { entity: RestoreEntity, personalData: 'none', backup: true },
  ],
  migrations: [CreateAudit, CreateRestores],
  projections: [trailProjection, rollsProjection],
};
