import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Sql } from '../database/database';
import { analyseGrownTables } from '../database/maintenance';
import { readHead, type EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';
import { areSound, readKeyedRows, requireSoundLog, type KeyedRow } from '../log/log-damage';
import type { Projection, Refill } from './projection';

/** Nothing else can use the embedded database meanwhile, so larger batches hold nobody up. */
const BATCH_SIZE = 2000;

export interface RebuildOptions {
  /** In events. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Also checks each event, and throws `LogDamaged` for one that is unreadable, missing or altered. */
  readonly checksLog?: boolean;
}

/** Each starts in a turn of its own, so that the database runs one's statements while the next one works out its rows. */
function overlapped(jobs: readonly (() => Promise<unknown>)[]): Promise<unknown> {
  let turn: Promise<unknown> = Promise.resolve();
  return Promise.all(jobs.map((job) => (turn = turn.then(() => nextTurn())).then(job)));
}

async function emptyTables(store: EventStore, tx: Sql, tables: readonly string[]): Promise<void> {
  // On a server, TRUNCATE would keep readers out until the commit.
  for (const table of tables) await tx.query(`${store.database.embedded ? 'TRUNCATE' : 'DELETE FROM'} ${table}`);
}

async function saveCheckpoints(tx: Sql, projections: readonly Projection[], position: number): Promise<void> {
  for (const { name, version } of projections)
    await tx.query(
      `INSERT INTO projection_checkpoints (name, version, position) VALUES ($1, $2, $3)
       ON CONFLICT (name) DO UPDATE SET version = $2, position = $3`,
      [name, version, position],
    );
}

/** Empties the projections' tables, and puts them back to the start of the log. */
export async function reset(store: EventStore, tx: Sql, projections: readonly Projection[]): Promise<void> {
  // Taking the checkpoints' rows first keeps live workers out.
  await saveCheckpoints(tx, projections, 0);
  await emptyTables(
    store,
    tx,
    projections.flatMap(({ tables }) => tables),
  );
}

/** Fills the projections' tables anew in one reading of the log. Gives the number of events. */
export async function refill(
  store: EventStore,
  tx: Sql,
  projections: readonly Projection[],
  { onProgress, checksLog }: RebuildOptions = {},
): Promise<number> {
  await reset(store, tx, projections);
  const { position: total } = await readHead(tx);
  const refills = projections.map((projection): Refill => projection.forRebuild?.() ?? projection);
  const sizeAfter = (position: number): number => Math.min(BATCH_SIZE, total - position);

  async function check(rows: readonly KeyedRow[], position: number): Promise<void> {
    if (checksLog && !(await areSound(tx, rows, sizeAfter(position))))
      throw new Error(`The events after ${position} are not sound`);
  }

  let next = await readKeyedRows(tx, 0, sizeAfter(0));
  for (let position = 0; position < total; position += BATCH_SIZE) {
    const [rows, end] = [next, position + sizeAfter(position)];
    let events: StoredEvent[] | undefined;
    await overlapped([
      async () => (next = await readKeyedRows(tx, end, sizeAfter(end))),
      () => check(rows, position),
      ...refills.map((each) => async () => each.apply((events ??= rows.map((row) => store.decode(row))), tx)),
    ]);
    onProgress?.(end, total);
  }
  for (const each of refills) await each.finish?.(tx);
  if (store.database.embedded) await analyseGrownTables(tx);
  await saveCheckpoints(tx, projections, total);
  return total;
}

/** One transaction: readers see the old tables until the new ones are whole, and an interrupted rebuild changes nothing. */
export async function rebuildProjections(
  store: EventStore,
  projections: readonly Projection[],
  options: RebuildOptions = {},
): Promise<number> {
  const { database } = store;
  try {
    return await database.transaction((tx) => refill(store, tx, projections, options), 'long');
  } catch (error) {
    // Damage can fail a statement or a projection, and only a new transaction can look for the event at fault.
    if (options.checksLog) await requireSoundLog(database, (await store.head()).position);
    throw error;
  }
}
