import { ForwardMigration } from '@scorebook/event-store';

export class CreateAudit extends ForwardMigration {
  readonly name = 'CreateAudit1798000000008';
  readonly statements = [
    `CREATE TABLE trail (position bigint PRIMARY KEY, audience text NOT NULL, author text NOT NULL, tournament text,
       fixture text, routine boolean NOT NULL, entry text NOT NULL)`,
    `CREATE INDEX ON trail (author, position)`,
    `CREATE INDEX ON trail (tournament, position) WHERE tournament IS NOT NULL`,
    `CREATE INDEX ON trail (tournament, fixture, position) WHERE fixture IS NOT NULL`,
    `CREATE TABLE trail_players (player text NOT NULL, position bigint NOT NULL, PRIMARY KEY (player, position))`,
    `CREATE TABLE roll_counts (match_id text NOT NULL, player text NOT NULL, source text NOT NULL,
       counts integer[] NOT NULL)`,
    `CREATE INDEX ON roll_counts (match_id)`,
    `CREATE INDEX ON roll_counts (player)`,
  ];
}
