import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { messageOf } from '../operator-error';
import { copyTree, removeIfFree } from './copy-tree';
import { DatabaseThread } from './database-thread';

const NO_ROOM = /ENOSPC|EDQUOT|EFBIG|No space left|File too large/;

/** Throws for a missing file. An index always has a first page. */
const EMPTIED_INDEXES = `SELECT pg_relation_filepath(oid) AS file FROM pg_class
  WHERE pg_relation_filepath(oid) IS NOT NULL AND relpersistence = 'p'
    AND (pg_stat_file(pg_relation_filepath(oid))).size < CASE WHEN relkind = 'i' THEN 8192 ELSE 0 END`;
const KEYED_TABLES = `SELECT conrelid::regclass::text AS name, substring(pg_get_constraintdef(oid) FROM '\\((.*)\\)') AS key
  FROM pg_constraint WHERE contype = 'p' AND connamespace = 'public'::regnamespace`;

/** Recovery writes the last pages of an emptied file again, so the log's end does not show the loss. */
const LOG_EMPTIED = `SELECT 1 FROM log_head WHERE position > 0
  AND NOT EXISTS (SELECT 1 FROM events WHERE position = 1 AND length(body) > 0)`;

/** A club with a bad page in its log is opened, in order to say where the damage is. */
function allowBadPage(error: unknown): void {
  if (!/invalid page/.test(messageOf(error))) throw error;
}

/** Each table is read through its key, which finds the rows that a shortened file has lost. */
async function readTables(client: pg.Client): Promise<void> {
  const [emptied] = (await client.query<{ file: string }>(EMPTIED_INDEXES)).rows;
  if (emptied) throw new Error(`${emptied.file} is cut short`);
  await client.query('SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off');
  for (const { name, key } of (await client.query<{ name: string; key: string }>(KEYED_TABLES)).rows) {
    const rows = name === 'events' ? 'WHERE position = (SELECT position FROM log_head)' : `ORDER BY ${key}`;
    const reading = client.query(`SELECT count(ctid) FROM (SELECT ctid FROM ${name} ${rows}) t`);
    await (name === 'events' ? reading.catch(allowBadPage) : reading);
    if (name === 'events' && (await client.query(LOG_EMPTIED).catch(allowBadPage))?.rows.length)
      throw new Error('the start of its log is gone');
  }
  await client.query('SELECT pg_current_xact_id(); CHECKPOINT');
}

/**
 * PostgreSQL writes to its files before it finds out that it cannot start, so a doubtful database is started on a copy.
 * Gives the reason if it fails. Having no room for the copy does not count as a failure.
 */
export async function trialStart(database: string): Promise<string | null> {
  let [copy, thread]: [string?, DatabaseThread?] = [];
  try {
    copy = mkdtempSync(join(tmpdir(), 'scorebook-trial-'));
    copyTree(database, copy);
    thread = await DatabaseThread.start({ directory: copy, durable: false });
    // The query that meets a lost connection reports it.
    const client = new pg.Client(thread.clientConfig()).on('error', () => {});
    await client.connect();
    await readTables(client);
    return null;
  } catch (error) {
    const cause = thread?.fault ?? messageOf(error);
    return !copy || NO_ROOM.test(cause) ? null : `its database cannot be read (${cause})`;
  } finally {
    await thread?.close();
    if (copy) removeIfFree(copy);
  }
}
