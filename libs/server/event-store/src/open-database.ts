import { DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { Database, ALLOW_LONG_PAUSES, type DatabaseParts } from './database/database';
import { STORE_MIGRATIONS } from './database/log-migration';
import { startMaintenance } from './database/maintenance';
import { SnakeCaseColumns, type EntityClass } from './database/repository';
import { ReceiptEntity } from './log/receipt.entity';
import { MerkleSubtreeEntity } from './proof/merkle-subtree.entity';
import { SigningKeyEntity } from './proof/signing-key.entity';
import { Signals } from './database/signals';
import { openEmbedded } from './embedded/embedded';
import { codeOf, messageOf, OperatorError } from './operator-error';
import { connectionFault } from './server/connection-fault';
import { sharedDatabase } from './server/server-facts';
import { serverSession } from './server/server-session';
import pg from 'pg';

/** A PostgreSQL server, or a directory for the embedded database. */
export type DatabaseLocation = { readonly url: string } | { readonly directory: string };

export type Migration = new () => MigrationInterface;

const STORE_ENTITIES: readonly EntityClass[] = [ReceiptEntity, SigningKeyEntity, MerkleSubtreeEntity];

const MIGRATION_LOCK = 7_260_001;

/** The ordinary ones are enough for all of a worker's background jobs to wait on locks while it renews its leases. */
const POOL_SIZE = { ordinary: 13, urgent: 3 };
/** One more listens for signals. */
const SERVER_CONNECTIONS = POOL_SIZE.ordinary + POOL_SIZE.urgent + 1;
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

/** What the checks before it cannot foresee. */
function migrationFault(error: unknown): unknown {
  if (/^42(P07|723)$/.test(codeOf(error) ?? '')) return new OperatorError(sharedDatabase(messageOf(error)));
  if (codeOf(error) !== '42501') return error;
  return new OperatorError(
    `The club's tables cannot be upgraded (${messageOf(error)}). The user of DATABASE_URL has to own them, and have CREATE on their schema.`,
  );
}

/** The query that meets a lost connection reports it, and the pool then drops the connection. */
function ignoringLosses(pool: pg.Pool): pg.Pool {
  const ignore = (): void => {};
  return pool
    .on('error', ignore)
    .on('acquire', (client) => client.listeners('error').includes(ignore) || client.on('error', ignore));
}

async function connect(
  options: { ordinary: pg.PoolConfig; urgent: pg.PoolConfig },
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
    extra: { ...options.ordinary, types },
  });
  try {
    await source.initialize();
  } catch (error) {
    throw connectionFault(error);
  }
  await migrate(source).catch(async (error: unknown) => {
    await source.destroy();
    throw error;
  });
  const ordinary = ignoringLosses((source.driver as PostgresDriver).master as pg.Pool);
  const urgent = ignoringLosses(new pg.Pool({ ...options.urgent, types }));
  return { source, pools: { ordinary, urgent }, close: () => urgent.end().then(() => source.destroy()) };
}

async function openServer(
  url: string,
  migrations: readonly Migration[],
  entities: readonly EntityClass[],
): Promise<Database> {
  const { config, facts } = await serverSession(url);
  if (!facts.fsync) console.warn('The database server runs with fsync off, so a power cut can destroy the club.');
  if (facts.connections < SERVER_CONNECTIONS)
    console.warn(
      `The database allows ${facts.connections} connections, and each process may need ${SERVER_CONNECTIONS}. Raise the limit, or requests fail when the club is busy.`,
    );
  const pool = (max: number): pg.PoolConfig => ({ ...config, max });
  const pools = { ordinary: pool(POOL_SIZE.ordinary), urgent: pool(POOL_SIZE.urgent) };
  const connected = await connect(pools, migrations, entities).catch((error: unknown) =>
    Promise.reject(migrationFault(error)),
  );
  const signals = new Signals(config);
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
