import { messageOf } from '../operator-error';
import type { Database, Sql } from './database';

const [ANALYSE_MS, CHECKPOINT_MS, QUIET_MS, VACUUM_MS] = [10_000, 60_000, 2 * 60_000, 15 * 60_000];

const TABLES = `SELECT oid::regclass::text AS name FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'`;
/** `relpages` is a table's size when it was last analysed. */
const GROWN_TABLES = `${TABLES} AND pg_relation_size(oid) / 8192 > 2 * relpages + 16`;

async function forEachTable(sql: Sql, tables: string, command: string): Promise<void> {
  for (const { name } of await sql.query<{ name: string }>(tables)) {
    await sql.query(`${command} ${name}`);
  }
}

/** After an import or a rebuild, plans made from the old statistics would read whole tables. */
export function analyseGrownTables(sql: Sql): Promise<void> {
  return forEachTable(sql, GROWN_TABLES, 'ANALYZE');
}

/** A VACUUM holds the session for a whole table, so it waits until nothing has been recorded between two looks. */
function vacuumWhenQuiet(sql: Sql): () => Promise<void> {
  let [lastHead, vacuumedAt] = [-1, performance.now()];
  return async () => {
    const [head] = await sql.query<{ position: number }>('SELECT position FROM log_head');
    const quiet = head?.position === lastHead;
    lastHead = head?.position ?? -1;
    if (!quiet || performance.now() - vacuumedAt < VACUUM_MS) return;
    vacuumedAt = performance.now();
    await forEachTable(sql, TABLES, 'VACUUM ANALYZE');
  };
}

/** PGlite has no background processes, so timers checkpoint, vacuum and analyse. Returns the function that stops them. */
export function startMaintenance(database: Database, flush: () => Promise<void>): () => void {
  let stopped = false;
  const every = (interval: number, name: string, work: () => Promise<unknown>): NodeJS.Timeout =>
    setInterval(() => {
      work().catch((error: unknown) => stopped || console.error(`${name} failed: ${messageOf(error)}`));
    }, interval).unref();
  const timers = [
    every(ANALYSE_MS, 'ANALYZE', () => analyseGrownTables(database)),
    every(CHECKPOINT_MS, 'CHECKPOINT', () => flush().then(() => database.query('CHECKPOINT'))),
    every(QUIET_MS, 'VACUUM', vacuumWhenQuiet(database)),
  ];
  return () => {
    stopped = true;
    timers.forEach(clearInterval);
  };
}
