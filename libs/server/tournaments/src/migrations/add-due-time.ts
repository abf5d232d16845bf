import { ForwardMigration } from '@scorebook/event-store';

/** No earlier format acts by itself, so the rows that are there need no rebuild. */
export class AddDueTime extends ForwardMigration {
  readonly name = 'AddDueTime1799000000210';
  readonly statements = [
    `ALTER TABLE tournaments ADD COLUMN due_at bigint`,
    `CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL`,
  ];
}
