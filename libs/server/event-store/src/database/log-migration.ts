import type { MigrationInterface, QueryRunner } from 'typeorm';

export abstract class ForwardMigration implements MigrationInterface {
  /** TypeORM orders migrations by the last 13 digits of this. */
  abstract readonly name: string;
  abstract readonly statements: readonly string[];

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of this.statements) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore an archive to go back.'));
  }
}

class CreateLog extends ForwardMigration {
  readonly name = 'CreateLog1798000000001';
  readonly statements = [
    `CREATE TABLE log_head (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), position bigint NOT NULL, epoch text NOT NULL)`,
    `INSERT INTO log_head (position, epoch) VALUES (0, left(md5(gen_random_uuid()::text), 12))`,
    // The body is text because jsonb would change the bytes that were hashed.
    `CREATE TABLE events (
       position bigint PRIMARY KEY, stream text COLLATE "C" NOT NULL, version integer NOT NULL,
       body text NOT NULL, hash text NOT NULL, UNIQUE (stream, version))`,
    `CREATE FUNCTION refuse_log_edit() RETURNS trigger LANGUAGE plpgsql AS
       $$ BEGIN RAISE EXCEPTION 'The log is append-only'; END $$`,
    `CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
       FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_edit()`,
    `CREATE TABLE receipts (command text PRIMARY KEY, digest text NOT NULL, outcome text NOT NULL,
       created_at timestamptz NOT NULL DEFAULT now())`,
    // Each statement of a function sees what was committed before it, so the checks are made under the lock. Its plans
    // are kept, and one that was made while the log was short must not scan it.
    `CREATE FUNCTION append_if_unmoved(checked text[], expected integer[], streams text[], versions integer[],
       bodies text[], hashes text[], new_receipts json) RETURNS bigint LANGUAGE plpgsql
     SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
     DECLARE head bigint;
     BEGIN
       SELECT position INTO STRICT head FROM log_head FOR UPDATE;
       IF EXISTS (SELECT FROM unnest(checked, expected) c (name, due)
                  WHERE due <> coalesce((SELECT max(version) FROM events WHERE stream = name), 0)) THEN RETURN NULL; END IF;
       IF new_receipts IS NOT NULL THEN
         IF EXISTS (SELECT FROM json_to_recordset(new_receipts) n (command text)
                    WHERE (SELECT true FROM receipts r WHERE r.command = n.command)) THEN RETURN NULL; END IF;
         INSERT INTO receipts (command, digest, outcome)
         SELECT * FROM json_to_recordset(new_receipts) n (command text, digest text, outcome text);
       END IF;
       IF cardinality(streams) = 0 THEN RETURN head; END IF;
       UPDATE log_head SET position = head + cardinality(streams);
       INSERT INTO events (position, stream, version, body, hash)
       SELECT head + n, stream, version, body, hash
       FROM unnest(streams, versions, bodies, hashes) WITH ORDINALITY AS e (stream, version, body, hash, n);
       RETURN head;
     END $$`,
    `CREATE TABLE projection_checkpoints (name text PRIMARY KEY, version integer NOT NULL, position bigint NOT NULL,
       settled bigint NOT NULL DEFAULT 0)`,
    `CREATE TABLE process_checkpoints (name text PRIMARY KEY, position bigint NOT NULL)`,
    `CREATE TABLE relay_checkpoints (name text PRIMARY KEY, topic text NOT NULL, epoch text NOT NULL, position bigint NOT NULL)`,
    `CREATE TABLE duties (name text PRIMARY KEY, owner text NOT NULL, expires_at timestamptz NOT NULL, fault text)`,
    `CREATE TABLE signing_key (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), secret text NOT NULL)`,
    `CREATE TABLE merkle_subtrees (span text COLLATE "C" PRIMARY KEY, hash text NOT NULL)`,
  ];
}

class IndexReceiptAges extends ForwardMigration {
  readonly name = 'IndexReceiptAges1799000000171';
  readonly statements = [`CREATE INDEX ON receipts (created_at)`];
}

class MarkRelayedTopic extends ForwardMigration {
  readonly name = 'MarkRelayedTopic1799000000720';
  readonly statements = [`ALTER TABLE relay_checkpoints ADD COLUMN marks jsonb`];
}

export const STORE_MIGRATIONS: readonly (new () => ForwardMigration)[] = [
  CreateLog,
  IndexReceiptAges,
  MarkRelayedTopic,
];
