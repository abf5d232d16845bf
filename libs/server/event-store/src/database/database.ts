import { setImmediate as nextTurn } from 'node:timers/promises';
import type pg from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import { DatabaseAway, isConnectionLoss } from './database-away';
import { Signals } from './signals';
import { Turnstile } from './turnstile';

export interface Sql {
  /** Gives the returned rows of any kind of statement. */
  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

/** The server ends a transaction whose process is silent for this long, so that a stalled one holds up no other. */
export const STALL_MS = 5000;
export const PATIENT = `SET LOCAL idle_in_transaction_session_timeout = '2min'`;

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

function sqlOn(runner: QueryRunner, announce: (text: string) => void): Sql {
  return {
    async query<Row>(text: string, parameters: readonly unknown[] = []) {
      announce(text);
      const [name, values] = [preparedNames.get(text), [...parameters]];
      if (!name || runner.isReleased) return ((await runner.query(text, values, true)).records ?? []) as Row[];
      // TypeORM cannot name a statement.
      const client = (await runner.connect()) as pg.PoolClient;
      return (await client.query({ name, text, values })).rows as Row[];
    },
  };
}

export class Database implements Sql {
  private readonly turnstile = new Turnstile();
  private readonly watchers: { readonly table: string; readonly tell: () => void }[] = [];
  private readonly failureListeners: ((error: unknown) => void)[] = [];
  private readonly announce = (text: string): void => {
    for (const { table, tell } of this.watchers) if (text.includes(table) && CHANGING.test(text)) tell();
  };

  constructor(
    private readonly source: DataSource,
    /** True for PGlite, where this process is the only writer. */
    readonly embedded: boolean,
    private readonly release: () => Promise<void> = async () => {},
    readonly signals: Signals = new Signals(),
  ) {}

  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.connected((runner) => sqlOn(runner, this.announce).query<Row>(text, parameters));
  }

  /** Inside `work` use only the given `Sql`: PGlite has one connection, so any other query would wait for ever. */
  transaction<Value>(work: (tx: Sql) => Promise<Value>, mode: TransactionMode = 'write'): Promise<Value> {
    return this.connected(async (runner) => {
      await runner.query(mode === 'snapshot' ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY' : 'BEGIN');
      try {
        if (mode !== 'write' && !this.embedded) await runner.query(PATIENT);
        const value = await work(sqlOn(runner, this.announce));
        await runner.query('COMMIT');
        return value;
      } catch (error) {
        // The first error is the one to report; a lost connection has rolled back already.
        await runner.query('ROLLBACK').catch(() => {});
        throw error;
      }
    });
  }

  /** Tells of each statement of this process that may change the table, going by its words, just before it runs. */
  beforeChangeOf(table: string, tell: () => void): void {
    this.watchers.push({ table, tell });
  }

  /** Tells of each statement or transaction that fails. */
  onFailure(listener: (error: unknown) => void): void {
    this.failureListeners.push(listener);
  }

  /** Background work calls this before each small piece, so that it holds no request up for long. */
  giveWay(): Promise<void> {
    return this.embedded ? this.turnstile.wait() : nextTurn();
  }

  async close(): Promise<void> {
    await this.signals.close();
    await this.source.destroy();
    await this.release();
  }

  private async connected<Value>(work: (runner: QueryRunner) => Promise<Value>): Promise<Value> {
    const runner = this.source.createQueryRunner();
    try {
      await runner.connect().catch((error: unknown) => Promise.reject(new DatabaseAway(error)));
      return await work(runner);
    } catch (error) {
      for (const listener of this.failureListeners) listener(error);
      throw isConnectionLoss(error) ? new DatabaseAway(error) : error;
    } finally {
      await runner.release();
    }
  }
}
