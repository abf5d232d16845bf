import { ForwardMigration } from '@scorebook/event-store';

export class CreateImports extends ForwardMigration {
  readonly name = 'CreateImports1799000000020';
  readonly statements = [
    `CREATE INDEX ON import_fingerprints USING hash (nameless)`,

    // A projection.
    `CREATE TABLE imports (id text PRIMARY KEY, position bigint NOT NULL UNIQUE, state text NOT NULL)`,
  ];
}
