import { ForwardMigration } from '@scorebook/event-store';

export class CreateNotices extends ForwardMigration {
  readonly name = 'CreateNotices1799000000260';
  readonly statements = [
    `CREATE TABLE calendars (member_id text PRIMARY KEY, digest text NOT NULL UNIQUE, language text NOT NULL)`,
    `CREATE TABLE mail_choices (member_id text PRIMARY KEY, address text NOT NULL, topics text[] NOT NULL,
       language text NOT NULL, code_digest text, since timestamptz NOT NULL)`,
    `CREATE TABLE mail_server (id integer PRIMARY KEY CHECK (id = 1), host text NOT NULL, port integer NOT NULL,
       security text NOT NULL, username text, password text, sender text NOT NULL, club_url text,
       since timestamptz NOT NULL, changed_at timestamptz NOT NULL, attempted_at timestamptz, fault text)`,
    `CREATE TABLE mail_outbox (member_id text, key text, status text NOT NULL, attempts integer NOT NULL,
       queued_at timestamptz NOT NULL, due_at timestamptz, claimed_until timestamptz, PRIMARY KEY (member_id, key))`,
  ];
}
