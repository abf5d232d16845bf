import { ForwardMigration } from '@scorebook/event-store';

export class CreateRestores extends ForwardMigration {
  readonly name = 'CreateRestores1799000000600';
  readonly statements = [
    `CREATE TABLE restores (restored_at text PRIMARY KEY, taken_at text NOT NULL, size bigint NOT NULL)`,
  ];
}
