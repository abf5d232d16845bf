import { ForwardMigration } from '@scorebook/event-store';

export class CreateOpenings extends ForwardMigration {
  readonly name = 'CreateOpenings1799000000471';
  readonly statements = [
    `CREATE TABLE openings (match_id text PRIMARY KEY, position bigint NOT NULL, entry text)`,
    `CREATE INDEX openings_by_position ON openings (position)`,
  ];
}
