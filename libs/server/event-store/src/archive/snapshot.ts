import { appendFileSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import type { Database, Sql } from '../database/database';
import { readHead } from '../log/event-store';
import type { LogHead } from '../log/events';
import { onOneLine } from '../proof/lines';
import { LOG_TABLES } from './archive-format';

const BATCH_SIZE = 500;

export interface BackedUpTables {
  /** The application's tables outside the log. */
  readonly tables: readonly string[];
  /** By table: a query that gives its rows as they may leave the server. */
  readonly views?: Readonly<Record<string, string>>;
}

function linesOf(table: string, rows: readonly { row: string }[]): string {
  return rows.map(({ row }) => `{"table":"${table}","row":${onOneLine(row)}}\n`).join('');
}

async function* rowLines(tx: Sql, table: string, view = `TABLE ${table}`): AsyncGenerator<string> {
  await tx.query(`DECLARE archived NO SCROLL CURSOR FOR SELECT row_to_json(t)::text AS row FROM (${view}) t`);
  for (let rows; (rows = await tx.query<{ row: string }>(`FETCH ${BATCH_SIZE} FROM archived`)).length > 0;)
    yield linesOf(table, rows);
  await tx.query('CLOSE archived');
}

async function* receiptLines(sql: Sql, before: string): AsyncGenerator<string> {
  for (let last: { at: string; command: string } | undefined = { at: '-infinity', command: '' }; last;) {
    const rows: { row: string; at: string; command: string }[] = await sql.query(
      `SELECT row_to_json(r)::text AS row, created_at::text AS at, command FROM receipts r
       WHERE created_at < $1 AND created_at >= $2 AND (created_at > $2 OR command > $3)
       ORDER BY created_at, command LIMIT ${BATCH_SIZE}`,
      [before, last.at, last.command],
    );
    yield linesOf('receipts', rows);
    last = rows[BATCH_SIZE - 1];
  }
}

/**
 * Writes the tables' rows to a file, and gives the log's head from the same snapshot. On the embedded database a
 * snapshot holds up play. Every move leaves a receipt, and those never change, so all but the newest are read before it.
 */
export async function takeSnapshot(database: Database, scope: BackedUpTables, file: FileHandle): Promise<LogHead> {
  // A receipt has the time at which its transaction began, and no commit takes this long.
  const [{ recent }] = (await database.query(`SELECT (now() - interval '1 minute')::text AS recent`)) as [
    { recent: string },
  ];
  for await (const text of receiptLines(database, recent)) await file.appendFile(text);
  const views: BackedUpTables['views'] = {
    ...scope.views,
    receipts: `SELECT * FROM receipts WHERE created_at >= '${recent}'`,
  };
  return database.transaction(async (tx) => {
    const head = await readHead(tx);
    // Written at once, since an awaited write would keep the snapshot open for a turn of the event loop.
    for (const table of [...LOG_TABLES, ...scope.tables])
      for await (const text of rowLines(tx, table, views[table])) appendFileSync(file.fd, text);
    return head;
  }, 'snapshot');
}
