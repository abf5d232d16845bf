import { ForwardMigration } from '@scorebook/event-store';

export class CreateOperations extends ForwardMigration {
  readonly name = 'CreateOperations1798000000010';
  readonly statements = [
    // The latest archive that was taken away, by download or by `export`. Scheduled ones are known by their files.
    `CREATE TABLE last_export (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), taken_at timestamptz NOT NULL,
       position bigint NOT NULL)`,
  ];
}
