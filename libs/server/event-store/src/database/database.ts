import type pg from 'pg';
import type { DataSource, ObjectLiteral } from 'typeorm';
import type { OperatorError } from '../operator-error';
import { DatabaseUnavailable, isConnectionLoss } from './database-unavailable';
import { Repositories, type EntityClass, type Execute, type Repository } from './repository';
import type { Signals } from './signals';

/** The database, or one transaction on it. */
export interface Sql {
  /** Gives the returned rows of any kind of statement. */
  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
  repository<Row extends ObjectLiteral>(entity: EntityClass<Row>): Repository<Row>;
}

/** The server ends a transaction whose process is silent for this long, so that a stalled one holds up no other. */
export const STALL_MS = 5000;
export const ALLOW_LONG_PAUSES = `SET LOCAL idle_in_transaction_session_timeout = '2min'`;

/** An expression that lets its transaction commit without waiting for the disk. */
export const UNSYNCED = `set_config('synchronous_commit', 'off', true)`;

/** `long` and `snapshot` are for work that may rightly pause between statements. */
export type TransactionMode = 'write' | 'long' | 'snapshot';

const BEGIN: Readonly<Record<TransactionMode, string>> = {
  write: 'BEGIN',
  long: `BEGIN; ${ALLOW_LONG_PAUSES}`,
  snapshot: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${ALLOW_LONG_PAUSES}`,
};

const preparedNames = new Map<string, string>();

/** Marks a frequent statement, whose best plan does not depend on its values, to be planned once for each connection. */
export function prepared(text: string): string {
  if (!preparedNames.has(text)) preparedNames.set(text, `prepared_${preparedNames.size}`);
  return text;
}

/** On the embedded database all connections share one session, so each needs names of its own. */
const connectionNumbers = new WeakMap<pg.PoolClient, number>();
let connections = 0;

function statementName(client: pg.PoolClient, text: string): string | undefined {
  const name = preparedNames.get(text);
  if (!name) return undefined;
  if (!connectionNumbers.has(client)) connectionNumbers.set(client, connections++);
  return `${name}_${connectionNumbers.get(client)}`;
}

/** Every statement of `Sql` passes here, whether it is raw or a repository's. */
async function execute(client: pg.PoolClient, text: string, parameters: readonly unknown[] = []): ReturnType<Execute> {
  const { rows, rowCount } = await client.query({ name: statementName(client, text), text, values: [...parameters] });
  return { records: rows, raw: rows, affected: rowCount ?? undefined };
}

function sqlOver(source: DataSource, run: Execute, inTransaction: boolean): Sql {
  // Made on first use, since the transaction of a move needs none.
  let repositories: Repositories | undefined;
  return {
    query: async (text, parameters) => (await run(text, parameters)).records ?? [],
    repository: (entity) => (repositories ??= new Repositories(source, run, inTransaction)).of(entity),
  };
}

/** Runs statements and transactions on a pool of connections. */
export class Connections implements Sql {
  private readonly sql: Sql;

  constructor(
    private readonly source: DataSource,
    private readonly pool: pg.Pool,
    protected readonly failureListeners: ((error: unknown) => void)[] = [],
  ) {
    const run: Execute = (text, parameters) => this.connected((client) => execute(client, text, parameters));
    this.sql = sqlOver(source, run, false);
  }

  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.sql.query(text, parameters);
  }

  repository<Row extends ObjectLiteral>(entity: EntityClass<Row>): Repository<Row> {
    return this.sql.repository(entity);
  }

  /**
   * The embedded database runs one transaction at a time. So keep `work` short, and use only the given `Sql` in it: any
   * other query would wait for ever.
   */
  transaction<Value>(work: (tx: Sql) => Promise<Value>, mode: TransactionMode = 'write'): Promise<Value> {
    return this.connected(async (client) => {
      let open = true;
      let latest: Promise<unknown> = Promise.resolve();
      // A connection takes one statement at a time.
      const run: Execute = (text, parameters) => {
        const answer = latest.then(() =>
          open ? execute(client, text, parameters) : Promise.reject(new Error('The transaction has ended')),
        );
        latest = answer.catch(() => {});
        return answer;
      };
      try {
        await client.query(BEGIN[mode]);
        const value = await work(sqlOver(this.source, run, true)).finally(() => (open = false));
        await client.query('COMMIT');
        return value;
      } catch (error) {
        // The first error is the one to report; a lost connection has rolled back already.
        await client.query('ROLLBACK').catch(() => {});
        throw error;
      }
    });
  }

  private async connected<Value>(work: (client: pg.PoolClient) => Promise<Value>): Promise<Value> {
    const client = await this.pool.connect().catch((error: unknown) => Promise.reject(new DatabaseUnavailable(error)));
    try {
      return await work(client);
    } catch (error) {
      for (const listener of this.failureListeners) listener(error);
      throw isConnectionLoss(error) ? new DatabaseUnavailable(error) : error;
    } finally {
      client.release();
    }
  }
}

export interface DatabaseParts {
  readonly source: DataSource;
  readonly pools: Readonly<Record<'ordinary' | 'urgent', pg.Pool>>;
  readonly signals: Signals;
  readonly embedded: boolean;
  readonly crashed: Promise<OperatorError>;
  close(): Promise<void>;
}

export class Database extends Connections {
  /**
   * For the few short statements that a move waits for. They have connections of their own, and the embedded database
   * runs them before any other that is waiting.
   */
  readonly urgent: Connections;
  readonly signals: Signals;
  /** True for PGlite, where this process is the only writer. */
  readonly embedded: boolean;
  /** Settles if the embedded database stops by itself. Only a restart recovers it. */
  readonly crashed: Promise<OperatorError>;

  constructor(private readonly parts: DatabaseParts) {
    super(parts.source, parts.pools.ordinary);
    this.urgent = new Connections(parts.source, parts.pools.urgent, this.failureListeners);
    this.signals = parts.signals;
    this.embedded = parts.embedded;
    this.crashed = parts.crashed;
  }

  /** Calls the listener for each statement or transaction that fails. */
  onFailure(listener: (error: unknown) => void): void {
    this.failureListeners.push(listener);
  }

  close(): Promise<void> {
    return this.parts.close();
  }
}
