import type { MigrationInterface, QueryRunner } from 'typeorm';

export abstract class ForwardMigration implements MigrationInterface {
  /** TypeORM orders migrations by the last 13 digits of this. */
  abstract readonly name: string;
  protected abstract readonly statements: readonly string[];

  async up(runner: QueryRunner): Promise<void> {
    for (const statement of this.statements) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore an archive to go back.'));
  }
}

export class CreateLog extends ForwardMigration {
  readonly name = 'CreateLog1798000000001';
  protected readonly statements = [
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
    `CREATE TABLE projection_checkpoints (name text PRIMARY KEY, version integer NOT NULL, position bigint NOT NULL,
       settled bigint NOT NULL DEFAULT 0)`,
    `CREATE TABLE process_checkpoints (name text PRIMARY KEY, position bigint NOT NULL)`,
    `CREATE TABLE relay_checkpoints (name text PRIMARY KEY, topic text NOT NULL, epoch text NOT NULL, position bigint NOT NULL)`,
    `CREATE TABLE duties (name text PRIMARY KEY, owner text NOT NULL, expires_at timestamptz NOT NULL, fault text)`,
    `CREATE TABLE signing_key (only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row), secret text NOT NULL)`,
    `CREATE TABLE merkle_subtrees (span text COLLATE "C" PRIMARY KEY, hash text NOT NULL)`,
  ];
}
