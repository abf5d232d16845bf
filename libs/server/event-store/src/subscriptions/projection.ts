import type { Sql } from '../database/database';
import type { EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';

export interface Projection {
  readonly name: string;
  /** Raising it makes the next start rebuild the tables. */
  readonly version: number;
  /** Emptied by a rebuild. They hold ids and never names, so erasure need not touch them. */
  readonly tables: readonly string[];
  apply(events: readonly StoredEvent[], tx: Sql): Promise<void>;
}

/** Small enough that the embedded database is never blocked for long. */
export const BATCH_SIZE = 200;

/** Projects the next batch and commits it with its checkpoint. Says whether more may be waiting. */
export async function advanceProjection(store: EventStore, projection: Projection): Promise<boolean> {
  const [due] = await store.database.query<{ position: number }>(
    `SELECT c.position FROM projection_checkpoints c, log_head h WHERE name = $1 AND version = $2 AND c.position < h.position`,
    [projection.name, projection.version],
  );
  if (!due) return false;
  const events = await store.readLog(due.position, BATCH_SIZE);
  return store.database.transaction(async (tx) => {
    // Losing this commit in a crash only means projecting the batch again.
    await tx.query('SET LOCAL synchronous_commit = off');
    const claimed = await tx.query(
      `UPDATE projection_checkpoints SET position = $4 WHERE name = $1 AND version = $2 AND position = $3 RETURNING name`,
      [projection.name, projection.version, due.position, due.position + events.length],
    );
    // No row means that another worker has been here first.
    if (claimed.length === 0) return true;
    await projection.apply(events, tx);
    return events.length === BATCH_SIZE;
  });
}

/** One transaction: readers see the old tables until the new ones are whole, and an interrupted rebuild changes nothing. */
export async function rebuildProjection(
  store: EventStore,
  projection: Projection,
  onProgress?: (position: number) => void,
): Promise<void> {
  const saveCheckpoint = (tx: Sql, position: number): Promise<unknown> =>
    tx.query(
      `INSERT INTO projection_checkpoints (name, version, position) VALUES ($1, $2, $3)
       ON CONFLICT (name) DO UPDATE SET version = $2, position = $3`,
      [projection.name, projection.version, position],
    );
  await store.database.transaction(async (tx) => {
    // Taking the checkpoint's row first keeps live workers out.
    await saveCheckpoint(tx, 0);
    for (const table of projection.tables) await tx.query(`DELETE FROM ${table}`);
    let position = 0;
    for (let events; (events = await store.readLog(position, BATCH_SIZE, tx)).length > 0;) {
      await projection.apply(events, tx);
      position += events.length;
      onProgress?.(position);
    }
    await saveCheckpoint(tx, position);
  });
}

export async function isCurrent(sql: Sql, { name, version }: Projection): Promise<boolean> {
  return (
    (await sql.query(`SELECT FROM projection_checkpoints WHERE name = $1 AND version = $2`, [name, version])).length > 0
  );
}
