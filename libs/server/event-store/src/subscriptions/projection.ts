import { prepared, UNSYNCED, type Sql, type TransactionMode } from '../database/database';
import type { EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';

export interface Refill {
  apply(events: readonly StoredEvent[], tx: Sql): Promise<void>;
  finish?(tx: Sql): Promise<void>;
}

export interface Projection {
  readonly name: string;
  /** Raising it makes the next start rebuild the tables. */
  readonly version: number;
  /** Emptied by a rebuild. They hold ids and never names, so erasure need not touch them. */
  readonly tables: readonly string[];
  /** When it is new or has a new version, it starts empty and catches up while the club is served. */
  readonly buildsInBackground?: true;
  apply(events: readonly StoredEvent[], tx: Sql): Promise<void>;
  /** Replaces `apply` in one rebuild, for a projection that is faster if it gathers some of its writes until the end. */
  forRebuild?(): Refill;
}

/** Projects the next batch and commits it with its checkpoint. Says whether more may be waiting. */
export async function advanceProjection(
  store: EventStore,
  projection: Projection,
  mode: TransactionMode,
  batchSize: number,
): Promise<boolean> {
  const { name, version } = projection;
  const [due] = await store.database.query<{ position: number; head: number }>(
    prepared(
      `SELECT c.position, h.position AS head FROM projection_checkpoints c, log_head h WHERE name = $1 AND version = $2 AND c.position < h.position`,
    ),
    [name, version],
  );
  if (!due) return false;
  const events = await store.readRecent(due.position, Math.min(due.head - due.position, batchSize));
  const behind = due.position + events.length < due.head;
  return store.database.transaction(async (tx) => {
    // Losing this commit in a crash only means projecting the batch again.
    const claimed = await tx.query(
      prepared(`UPDATE projection_checkpoints SET position = $4
       WHERE name = $1 AND version = $2 AND position = $3 RETURNING ${UNSYNCED}`),
      [name, version, due.position, due.position + events.length],
    );
    // No row means that another worker has been here first.
    if (claimed.length === 0) return true;
    await projection.apply(events, tx);
    return behind;
  }, mode);
}

export async function isCurrent(sql: Sql, { name, version }: Projection): Promise<boolean> {
  return (
    (await sql.query(`SELECT FROM projection_checkpoints WHERE name = $1 AND version = $2`, [name, version])).length > 0
  );
}
