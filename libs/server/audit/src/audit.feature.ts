import type { Feature } from '@scorebook/server-kernel';
import { auditMessages } from './messages';
import { CreateAudit } from './migrations/create-audit';
import { ProofsModule } from './proofs/proofs.module';
import { AuditModule } from './trail/audit.module';
import { rollsProjection } from './trail/rolls.projection';
import { trailProjection } from './trail/trail.projection';

/** The audit trail, dice statistics, and the records and receipts that prove the log. */
export const auditFeature: Feature = {
  name: 'audit',
  modules: [AuditModule, ProofsModule],
  messages: auditMessages,
  tables: [
    { name: 'trail', personalData: 'none' },
    { name: 'trail_players', personalData: 'none' },
    { name: 'roll_counts', personalData: 'none' },
  ],
  migrations: [CreateAudit],
  projections: [trailProjection, rollsProjection],
};
