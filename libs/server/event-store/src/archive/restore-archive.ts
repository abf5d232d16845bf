import { randomBytes } from 'node:crypto';
import type { SealedEvent } from '@scorebook/ledger';
import type { Database, Sql } from '../database/database';
import { insertEvents, lockHead } from '../log/commit-batch';
import { OperatorError } from '../operator-error';
import { LOG_TABLES, type ArchiveHeader } from './archive-format';
import { readArchive } from './read-archive';

const BATCH_SIZE = 500;

type Row = Readonly<Record<string, unknown>>;

interface RestoreOptions {
  readonly onProgress?: (events: number) => void;
  /** Runs last in the same transaction, so that a restore that is cut short can simply be run again. */
  readonly finish?: (tx: Sql) => Promise<unknown>;
}

export function requirePrivate(header: ArchiveHeader, path: string): void {
  if (header.private) return;
  throw new OperatorError(
    `${path} is a public export: it has no names, passwords or dice seeds. Restore from an archive made without --public.`,
    'input',
  );
}

/** Names only the columns that the rows have, so that columns added since then take their defaults. */
async function insertRows(tx: Sql, table: string, rows: readonly Row[]): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const columns = Object.keys(first)
    .map((column) => `"${column.replaceAll('"', '""')}"`)
    .join(', ');
  await tx.query(
    `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`,
    [JSON.stringify(rows)],
  );
}

/** Loads an archive into an empty log under a new epoch, in one transaction. Gives the number of events. */
export function restoreArchive(
  database: Database,
  path: string,
  tables: readonly string[],
  { onProgress, finish }: RestoreOptions = {},
): Promise<number> {
  return database.transaction(async (tx) => {
    if ((await lockHead(tx)) > 0) {
      throw new OperatorError(
        'This club is not empty, and a restore never overwrites. Restore into a new directory or database.',
      );
    }
    const rows = new Map([...LOG_TABLES, ...tables].map((table): [string, Row[]] => [table, []]));
    for (const table of rows.keys()) await tx.query(`DELETE FROM ${table}`);
    const events: SealedEvent[] = [];
    let position = 0;

    async function flush(): Promise<void> {
      await insertEvents(tx, position, events);
      position += events.splice(0).length;
      for (const [table, pending] of rows) await insertRows(tx, table, pending.splice(0));
      onProgress?.(position);
    }

    let entries = 0;
    for await (const entry of readArchive(path)) {
      if ('header' in entry) requirePrivate(entry.header, path);
      else if ('event' in entry) events.push(entry.event);
      else if (rows.has(entry.table)) rows.get(entry.table)?.push(entry.row);
      else
        throw new OperatorError(
          `${path} holds data that this Scorebook does not know. Upgrade to restore it.`,
          'input',
        );
      if (++entries % BATCH_SIZE === 0) await flush();
    }
    await flush();
    await tx.query('UPDATE log_head SET epoch = $1', [randomBytes(6).toString('hex')]);
    await finish?.(tx);
    return position;
  }, 'long');
}
