import { ForwardMigration } from '@scorebook/event-store';

export class CreateRoster extends ForwardMigration {
  readonly name = 'CreateRoster1798000000003';
  readonly statements = [
    // Erasable.
    `CREATE TABLE member_details (id text PRIMARY KEY, details text NOT NULL)`,

    // A projection: each id that was merged away, with the member that it now means.
    `CREATE TABLE aliases (id text PRIMARY KEY, member text NOT NULL)`,
    `CREATE INDEX ON aliases (member)`,
  ];
}
