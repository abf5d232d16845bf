import { ForwardMigration } from '@scorebook/event-store';

export class CreateLastCopy extends ForwardMigration {
  readonly name = 'CreateLastCopy1799000000700';
  readonly statements = [
    `CREATE TABLE last_copy (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), taken_at timestamptz NOT NULL,
       position bigint NOT NULL)`,
  ];
}
