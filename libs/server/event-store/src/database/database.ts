import type { DataSource, QueryRunner } from 'typeorm';

export interface Sql {
  /** Gives the returned rows of any kind of statement. */
  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

function sqlOn(runner: QueryRunner): Sql {
  return {
    query: async <Row>(text: string, parameters: readonly unknown[] = []) =>
      ((await runner.query(text, [...parameters], true)).records ?? []) as Row[],
  };
}

export class Database implements Sql {
  constructor(
    private readonly source: DataSource,
    /** True for PGlite, where this process is the only writer. */
    readonly embedded: boolean,
    private readonly release: () => Promise<void> = async () => {},
  ) {}

  query<Row = unknown>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.connected((runner) => sqlOn(runner).query<Row>(text, parameters));
  }

  /** Inside `work` use only the given `Sql`: PGlite has one connection, so any other query would wait for ever. */
  transaction<Value>(work: (tx: Sql) => Promise<Value>, mode: 'write' | 'snapshot' = 'write'): Promise<Value> {
    return this.connected(async (runner) => {
      await runner.query(mode === 'snapshot' ? 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY' : 'BEGIN');
      try {
        const value = await work(sqlOn(runner));
        await runner.query('COMMIT');
        return value;
      } catch (error) {
        // The first error is the one to report; a lost connection has rolled back already.
        await runner.query('ROLLBACK').catch(() => {});
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    await this.source.destroy();
    await this.release();
  }

  private async connected<Value>(work: (runner: QueryRunner) => Promise<Value>): Promise<Value> {
    const runner = this.source.createQueryRunner();
    try {
      return await work(runner);
    } finally {
      await runner.release();
    }
  }
}
