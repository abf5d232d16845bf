import { ForwardMigration } from '@scorebook/event-store';

/** The results projection's new version fills `rated_months`. */
export class RateInMemory extends ForwardMigration {
  readonly name = 'RateInMemory1799000000047';
  readonly statements = [
    `DROP TABLE rating_steps, rating_backlog`,
    `CREATE TABLE rated_months (pool text COLLATE "C", month text COLLATE "C", results integer NOT NULL,
       checksum bigint NOT NULL, PRIMARY KEY (pool, month))`,
    `ALTER TABLE projection_checkpoints DROP COLUMN settled`,
  ];
}
