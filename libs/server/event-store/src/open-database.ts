import { DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { Database, ALLOW_LONG_PAUSES, STALL_MS, type DatabaseParts } from './database/database';
import { STORE_MIGRATIONS } from './database/log-migration';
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
/** The ordinary ones are enough for all of a worker's background jobs to wait on locks while it renews its leases. */
const POOL_SIZE = { ordinary: 13, urgent: 3 };
/** The embedded session keeps a connection's prepared statements, so connections are few and are never closed. */
const EMBEDDED_POOL: pg.PoolConfig = { max: 4, idleTimeoutMillis: 0 };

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

/** The query that meets a lost connection reports it, and the pool then drops the connection. */
function ignoringLosses(pool: pg.Pool): pg.Pool {
  const ignore = (): void => {};
  return pool
    .on('error', ignore)
    .on('acquire', (client) => client.listeners('error').includes(ignore) || client.on('error', ignore));
}

async function connect(
  options: { url?: string; ordinary: pg.PoolConfig; urgent: pg.PoolConfig },
  migrations: readonly Migration[],
  entities: readonly EntityClass[],
): Promise<Pick<DatabaseParts, 'source' | 'pools' | 'close'>> {
  const source = new DataSource({
    type: 'postgres',
    driver: pg,
    installExtensions: false,
    migrations: [...STORE_MIGRATIONS, ...migrations],
    entities: [...new Set([...STORE_ENTITIES, ...entities])],
    namingStrategy: new SnakeCaseColumns(),
    // A condition that was left out would match every row.
    invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
    url: options.url,
    extra: { ...options.ordinary, types },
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
  const ordinary = ignoringLosses((source.driver as PostgresDriver).master as pg.Pool);
  const urgent = ignoringLosses(new pg.Pool({ ...options.urgent, connectionString: options.url, types }));
  return { source, pools: { ordinary, urgent }, close: () => urgent.end().then(() => source.destroy()) };
}

async function openServer(
  url: string,
  migrations: readonly Migration[],
  entities: readonly EntityClass[],
): Promise<Database> {
  const pool = (max: number): pg.PoolConfig => ({ ...SERVER_SESSION, max });
  const options = { url, ordinary: pool(POOL_SIZE.ordinary), urgent: pool(POOL_SIZE.urgent) };
  const connected = await connect(options, migrations, entities);
  const signals = new Signals({ ...SERVER_SESSION, connectionString: url });
  await signals.open();
  const close = (): Promise<void> => signals.close().then(connected.close);
  return new Database({ ...connected, signals, embedded: false, crashed: new Promise(() => {}), close });
}

async function openDirectory(
  directory: string,
  migrations: readonly Migration[],
  entities: readonly EntityClass[],
  build?: string,
): Promise<Database> {
  const names = [...STORE_MIGRATIONS, ...migrations].map((Migration) => new Migration().name ?? Migration.name);
  const embedded = await openEmbedded(directory, build === undefined ? undefined : { build, migrations: names });
  const pool = (urgent: boolean): pg.PoolConfig => ({ ...EMBEDDED_POOL, ...embedded.thread.clientConfig(urgent) });
  const connected = await connect({ ordinary: pool(false), urgent: pool(true) }, migrations, entities).catch(
    async (error: unknown) => {
      await embedded.close();
      throw error;
    },
  );
  embedded.noteOpener();
  function close(): Promise<void> {
    stopMaintenance();
    return connected.close().finally(embedded.close);
  }
  const database = new Database({
    ...connected,
    signals: new Signals(),
    embedded: true,
    crashed: embedded.crashed,
    close,
  });
  const stopMaintenance = startMaintenance(database, embedded.flush);
  return database;
}

/**
 * Opens the database and runs the log's migration and then the given ones. Entities never change the schema. A directory
 * that was last opened by another than this `build` is first copied aside.
 */
export function openDatabase(
  location: DatabaseLocation,
  migrations: readonly Migration[] = [],
  entities: readonly EntityClass[] = [],
  build?: string,
): Promise<Database> {
  return 'url' in location
    ? openServer(location.url, migrations, entities)
    : openDirectory(location.directory, migrations, entities, build);
}
