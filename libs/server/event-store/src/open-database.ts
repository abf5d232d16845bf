import { DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { Database, ALLOW_LONG_PAUSES, STALL_MS } from './database/database';
import { CreateLog } from './database/log-migration';
import { startMaintenance } from './database/maintenance';
import { SnakeCaseColumns, type EntityClass } from './database/repository';
import { ReceiptEntity } from './log/receipt.entity';
import { MerkleSubtreeEntity } from './proof/merkle-subtree.entity';
import { SigningKeyEntity } from './proof/signing-key.entity';
import { Signals } from './database/signals';
import { openEmbedded } from './embedded/embedded';
import { messageOf, OperatorError } from './operator-error';
import pg from 'pg';

/** A PostgreSQL server, or a directory for the embedded database. */
export type DatabaseLocation = { readonly url: string } | { readonly directory: string };

export type Migration = new () => MigrationInterface;

const STORE_ENTITIES: readonly EntityClass[] = [ReceiptEntity, SigningKeyEntity, MerkleSubtreeEntity];

const MIGRATION_LOCK = 7_260_001;

const SERVER_SESSION: pg.ClientConfig = {
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  idle_in_transaction_session_timeout: STALL_MS,
  // A process that stalls while it is being sent a large answer does not count as idle.
  options: '-c tcp_user_timeout=30000',
};
/** Enough for all of a worker's background jobs to wait on locks while it still renews its leases. */
const POOL_SIZE = 16;

/** Positions and counts stay far below 2^53, so they are read as numbers. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async ({ queryRunner }) => {
    await queryRunner?.query(ALLOW_LONG_PAUSES);
    // Nodes that start together take turns.
    await queryRunner?.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, queryRunner);
    await executor.executePendingMigrations();
    const known = new Set(source.migrations.map(({ name }) => name));
    if ((await executor.getExecutedMigrations()).some(({ name }) => !known.has(name))) {
      throw new OperatorError('This club was last opened by a newer Scorebook. Upgrade to open it.');
    }
  });
}

function unreachable(error: unknown): OperatorError {
  return new OperatorError(
    `Cannot reach the database (${messageOf(error)}). Check DATABASE_URL and that PostgreSQL is running.`,
  );
}

/** Whether a club was ever opened on a server's database. It creates nothing there. */
export async function holdsLog(url: string): Promise<boolean> {
  const client = new pg.Client({ ...SERVER_SESSION, connectionString: url });
  await client.connect().catch((error: unknown) => Promise.reject(unreachable(error)));
  const { rowCount } = await client
    .query(`SELECT WHERE to_regclass('log_head') IS NOT NULL`)
    .finally(() => client.end());
  return rowCount === 1;
}

async function connect(
  options: { url?: string; extra: object },
  migrations: readonly Migration[],
  entities: readonly EntityClass[],
): Promise<DataSource> {
  const source = new DataSource({
    type: 'postgres',
    driver: pg,
    installExtensions: false,
    migrations: [CreateLog, ...migrations],
    entities: [...new Set([...STORE_ENTITIES, ...entities])],
    namingStrategy: new SnakeCaseColumns(),
    // A condition that was left out would match every row.
    invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
    url: options.url,
    extra: { ...options.extra, types },
  });
  try {
    await source.initialize();
  } catch (error) {
    throw unreachable(error);
  }
  await migrate(source).catch(async (error: unknown) => {
    await source.destroy();
    throw error;
  });
  return source;
}

/** Opens the database and runs the log's migration and then the given ones. Entities never change the schema. */
export async function openDatabase(
  location: DatabaseLocation,
  migrations: readonly Migration[] = [],
  entities: readonly EntityClass[] = [],
): Promise<Database> {
  if ('url' in location) {
    const source = await connect(
      { url: location.url, extra: { ...SERVER_SESSION, max: POOL_SIZE } },
      migrations,
      entities,
    );
    const signals = new Signals({ ...SERVER_SESSION, connectionString: location.url });
    await signals.open();
    return new Database(source, false, undefined, signals);
  }
  const embedded = await openEmbedded(location.directory);
  const source = await connect({ extra: embedded.poolOptions }, migrations, entities).catch(async (error: unknown) => {
    await embedded.close();
    throw error;
  });
  const database = new Database(source, true, () => {
    stopMaintenance();
    return embedded.close();
  });
  const stopMaintenance = startMaintenance(database, embedded.flush);
  return database;
}
