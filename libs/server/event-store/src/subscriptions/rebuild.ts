import type { Sql } from '../database/database';
import { analyseGrownTables } from '../database/maintenance';
import { readHead, type EventStore } from '../log/event-store';
import type { Projection } from './projection';

/** Nothing else can use the embedded database meanwhile, so larger batches hold nobody up. */
const BATCH_SIZE = 1000;

/** In events. */
export type Progress = (done: number, total: number) => void;

/** Fills the projections' tables anew in one reading of the log. Gives the number of events. */
export async function refill(
  store: EventStore,
  tx: Sql,
  projections: readonly Projection[],
  onProgress?: Progress,
): Promise<number> {
  async function saveCheckpoints(position: number): Promise<void> {
    for (const { name, version } of projections)
      await tx.query(
        `INSERT INTO projection_checkpoints (name, version, position) VALUES ($1, $2, $3)
         ON CONFLICT (name) DO UPDATE SET version = $2, position = $3`,
        [name, version, position],
      );
  }

  // Taking the checkpoints' rows first keeps live workers out.
  await saveCheckpoints(0);
  for (const table of projections.flatMap(({ tables }) => tables)) await tx.query(`DELETE FROM ${table}`);
  const { position: total } = await readHead(tx);
  for (let position = 0; position < total; position += BATCH_SIZE) {
    const events = await store.readLog(position, Math.min(BATCH_SIZE, total - position), tx);
    for (const projection of projections) await projection.apply(events, tx);
    onProgress?.(position + events.length, total);
  }
  if (store.database.embedded) await analyseGrownTables(tx);
  await saveCheckpoints(total);
  return total;
}

/** One transaction: readers see the old tables until the new ones are whole, and an interrupted rebuild changes nothing. */
export function rebuildProjections(
  store: EventStore,
  projections: readonly Projection[],
  onProgress?: Progress,
): Promise<number> {
  return store.database.transaction((tx) => refill(store, tx, projections, onProgress), 'long');
}
