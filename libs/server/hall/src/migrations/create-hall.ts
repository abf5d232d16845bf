import { ForwardMigration } from '@scorebook/event-store';

export class CreateHall extends ForwardMigration {
  readonly name = 'CreateHall1798000000004';
  readonly statements = [
    // A row has a name only while it waits. `role` is the one that its member had when it was approved.
    `CREATE TABLE join_requests (id text PRIMARY KEY, digest text NOT NULL UNIQUE, code text NOT NULL, status text NOT NULL,
       name text, member_id text, role text, asked_at timestamptz NOT NULL DEFAULT now(), expires_at timestamptz NOT NULL)`,
  ];
}
