import { ForwardMigration } from '@scorebook/event-store';

/** The first release made several features' tables in this one step. Each table is declared by its own feature. */
export class CreateClub extends ForwardMigration {
  readonly name = 'CreateClub1798000000002';
  readonly statements = [
    // Erasable.
    // `name` is always the public one, so no join can give a junior's away. `name_key` is of the full name.
    `CREATE TABLE people (id text PRIMARY KEY, name text NOT NULL, public_key text NOT NULL,
       full_name text NOT NULL, name_key text NOT NULL, merged_into text)`,
    `CREATE INDEX ON people USING hash (public_key)`,
    `CREATE INDEX ON people (merged_into) WHERE merged_into IS NOT NULL`,
    `CREATE INDEX ON people USING hash (name_key)`,
    `CREATE TABLE texts (key text PRIMARY KEY, subjects text[] NOT NULL, value text NOT NULL)`,
    `CREATE TABLE import_fingerprints (fingerprint text PRIMARY KEY, nameless text, match_id text NOT NULL, subjects text[] NOT NULL)`,
    `CREATE INDEX ON import_fingerprints (match_id)`,
    `CREATE TABLE file_events (match_id text PRIMARY KEY, event text NOT NULL, subjects text[] NOT NULL)`,
    `CREATE INDEX ON file_events (event)`,

    // Secrets. A dice row's epoch is the one in which its last seed was made, and null once the seeds are revealed.
    `CREATE TABLE dice_seeds (match_id text PRIMARY KEY, seeds text[] NOT NULL, epoch text)`,
    `CREATE TABLE passwords (member_id text PRIMARY KEY, username text NOT NULL, username_key text NOT NULL UNIQUE, hash text NOT NULL)`,
    `CREATE TABLE personal_links (member_id text PRIMARY KEY, digest text NOT NULL UNIQUE)`,
    `CREATE TABLE setup_links (digest text PRIMARY KEY)`,
    `CREATE TABLE sessions (digest text PRIMARY KEY, member_id text NOT NULL, method text NOT NULL, expires_at timestamptz NOT NULL)`,
    `CREATE INDEX ON sessions (member_id)`,
    `CREATE TABLE sign_in_attempts (key text PRIMARY KEY, attempts integer NOT NULL, resets_at timestamptz NOT NULL)`,

    // Clocks. Moments are in milliseconds since 1970, by the clock that stamps the events.
    `CREATE TABLE deadlines (match_id text PRIMARY KEY, due_at bigint NOT NULL, excused_until bigint NOT NULL DEFAULT 0)`,
    `CREATE INDEX ON deadlines (due_at)`,
    `CREATE TABLE heartbeat (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), alive_at bigint NOT NULL)`,
    `INSERT INTO heartbeat (alive_at) VALUES (0)`,
    `CREATE UNLOGGED TABLE presence (match_id text, seat integer, seen_at bigint NOT NULL, PRIMARY KEY (match_id, seat))`,

    // Projections.
    `CREATE TABLE members (id text PRIMARY KEY, role text NOT NULL, position bigint NOT NULL UNIQUE)`,
    `CREATE TABLE matches (
       id text PRIMARY KEY, kind text NOT NULL, variant text NOT NULL, phase text NOT NULL, outcome text,
       first_player text NOT NULL, second_player text NOT NULL, tournament text, begun boolean NOT NULL,
       played_on text COLLATE "C" NOT NULL, position bigint NOT NULL, summary text NOT NULL)`,
    `CREATE INDEX ON matches (played_on, position)`,
    `CREATE INDEX ON matches (played_on, position) WHERE phase <> 'over'`,
    `CREATE INDEX ON matches (kind, played_on, position)`,
    `CREATE INDEX ON matches (first_player, played_on, position)`,
    `CREATE INDEX ON matches (second_player, played_on, position)`,
    `CREATE INDEX ON matches (tournament)`,
    `CREATE TABLE tournaments (id text PRIMARY KEY, position bigint NOT NULL UNIQUE, version integer NOT NULL,
       summary text NOT NULL, standings text NOT NULL)`,
  ];
}
