import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DataSource, ObjectLiteral, QueryRunner } from 'typeorm';
import { BackgroundScheduler } from './background-scheduler';
import { DatabaseUnavailable, isConnectionLoss } from './database-unavailable';
import { Repositories, type EntityClass, type Execute, type Repository } from './repository';
import { Signals } from './signals';
import type pg from 'pg';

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

const preparedNames = new Map<string, string>();

/** Marks a frequent statement, whose best plan does not depend on its values, to be planned once for each connection. */
export function prepared(text: string): string {
  if (!preparedNames.has(text)) preparedNames.set(text, `prepared_${preparedNames.size}`);
  return text;
}

const CHANGING = /\b(INSERT|UPDATE|DELETE|TRUNCATE|MERGE)\b/i;

function sqlOver(source: DataSource, execute: Execute, inTransaction: boolean): Sql {
  // Made on first use, since the transaction of a move needs none.
  let repositories: Repositories | undefined;
  return {
    query: async (text, parameters) => (await execute(text, parameters)).records ?? [],
    repository: (entity) => (repositories ??= new Repositories(source, execute, inTransaction)).of(entity),
  };
}

export class Database implements Sql {
  private readonly scheduler = new BackgroundScheduler();
  private readonly changeListeners: { readonly table: string; readonly listener: () => void }[] = [];
  private readonly failureListeners: ((error: unknown) => void)[] = [];
  private readonly pool: Sql;

  constructor(
    private readonly source: DataSource,
    /** True for PGlite, where this process is the only writer. */
    readonly embedded: boolean,
    private readonly release: () => Promise<void> = async () => {},
    readonly signals: Signals = new Signals(),
  ) {
    const execute: Execute = (text, parameters) => this.connected((runner) => this.execute(runner, text, parameters));
    this.pool = sqlOver(source, execute, false);
  }

  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.pool.query(text, parameters);
  }

  repository<Row extends ObjectLiteral>(entity: EntityClass<Row>): Repository<Row> {
    return this.pool.repository(entity);
  }

  /** Inside `work` use only the given `Sql`: PGlite has one connection, so any other query would wait for ever. */
  transaction<Value>(work: (tx: Sql) => Promise<Value>, mode: TransactionMode = 'write'): Promise<Value> {
    return this.connected(async (runner) => {
      await runner.query(mode === 'snapshot' ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY' : 'BEGIN');
      try {
        if (mode !== 'write' && !this.embedded) await runner.query(ALLOW_LONG_PAUSES);
        const execute: Execute = (text, parameters) => this.execute(runner, text, parameters);
        const value = await work(sqlOver(this.source, execute, true));
        await runner.query('COMMIT');
        return value;
      } catch (error) {
        // The first error is the one to report; a lost connection has rolled back already.
        await runner.query('ROLLBACK').catch(() => {});
        throw error;
      }
    });
  }

  /** Calls the listener before each statement of this process whose text names the table and may change something. */
  beforeChangeOf(table: string, listener: () => void): void {
    this.changeListeners.push({ table, listener });
  }

  /** Calls the listener for each statement or transaction that fails. */
  onFailure(listener: (error: unknown) => void): void {
    this.failureListeners.push(listener);
  }

  /** Lets waiting requests run. Background work calls it before each small step. */
  giveWay(): Promise<void> {
    return this.embedded ? this.scheduler.wait() : nextTurn();
  }

  async close(): Promise<void> {
    await this.signals.close();
    await this.source.destroy();
    await this.release();
  }

  /** Every statement of `Sql` passes here, whether it is raw or a repository's. */
  private async execute(runner: QueryRunner, text: string, parameters: readonly unknown[] = []): ReturnType<Execute> {
    for (const { table, listener } of this.changeListeners) if (text.includes(table) && CHANGING.test(text)) listener();
    const [name, values] = [preparedNames.get(text), [...parameters]];
    if (!name || runner.isReleased) return runner.query(text, values, true);
    // TypeORM cannot name a statement.
    const client = (await runner.connect()) as pg.PoolClient;
    const { rows, rowCount } = await client.query({ name, text, values });
    return { records: rows, raw: rows, affected: rowCount ?? undefined };
  }

  private async connected<Value>(work: (runner: QueryRunner) => Promise<Value>): Promise<Value> {
    const runner = this.source.createQueryRunner();
    try {
      await runner.connect().catch((error: unknown) => Promise.reject(new DatabaseUnavailable(error)));
      return await work(runner);
    } catch (error) {
      for (const listener of this.failureListeners) listener(error);
      throw isConnectionLoss(error) ? new DatabaseUnavailable(error) : error;
    } finally {
      await runner.release();
    }
  }
}
