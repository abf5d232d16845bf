import { prepared, UNSYNCED, type Sql, type TransactionMode } from '../database/database';
import type { EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';

export interface Projection {
  readonly name: string;
  /** Raising it makes the next start rebuild the tables. */
  readonly version: number;
  /** Emptied by a rebuild. They hold ids and never names, so erasure need not touch them. */
  readonly tables: readonly string[];
  apply(events: readonly StoredEvent[], tx: Sql): Promise<void>;
  /** Does one small piece of the work that `apply` put off as too long for a batch, and says whether any is left. */
  settle?(tx: Sql): Promise<boolean>;
}

/**
 * Projects the next batch and commits it with its checkpoint. Says whether more may be waiting. The checkpoint's
 * `settled` is the last position at which no work was left over.
 */
export async function advanceProjection(
  store: EventStore,
  projection: Projection,
  mode: TransactionMode,
  batchSize: number,
): Promise<boolean> {
  const { name, version } = projection;
  const [due] = await store.database.query<{ position: number; head: number }>(
    prepared(
      `SELECT c.position, h.position AS head FROM projection_checkpoints c, log_head h WHERE name = $1 AND version = $2 AND settled < h.position`,
    ),
    [name, version],
  );
  if (!due) return false;
  const events = await store.readRecent(due.position, Math.min(due.head - due.position, batchSize));
  const behind = due.position + events.length < due.head;
  return store.database.transaction(async (tx) => {
    // Losing this commit in a crash only means projecting the batch again.
    const claimed = await tx.query(
      prepared(`UPDATE projection_checkpoints SET position = $4, settled = CASE WHEN $5 THEN settled ELSE $4 END
       WHERE name = $1 AND version = $2 AND position = $3 RETURNING ${UNSYNCED}`),
      [name, version, due.position, due.position + events.length, projection.settle !== undefined],
    );
    // No row means that another worker has been here first.
    if (claimed.length === 0) return true;
    await projection.apply(events, tx);
    // Settling waits until the log has been read, since a later event may undo the work.
    if (!projection.settle || behind) return behind;
    if (await projection.settle(tx)) return true;
    await tx.query(`UPDATE projection_checkpoints SET settled = position WHERE name = $1`, [name]);
    return false;
  }, mode);
}

export async function isCurrent(sql: Sql, { name, version }: Projection): Promise<boolean> {
  return (
    (await sql.query(`SELECT FROM projection_checkpoints WHERE name = $1 AND version = $2`, [name, version])).length > 0
  );
}
