import { prepared, UNSYNCED, type Sql } from '../database/database';
import type { EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';
import { Follower } from './follower';

/** Turns events into further commands. A rebuild never runs it again. */
export interface ProcessManager {
  readonly name: string;
  /** `batch` is the part of the log that is read with the event. */
  concerns(event: StoredEvent, batch: readonly StoredEvent[]): boolean;
  /** Makes at most one append, with `checkpoint` alongside it, so that the effect happens exactly once. */
  react(event: StoredEvent, checkpoint: (tx: Sql) => Promise<void>): Promise<void>;
}

const WATCH = { lazinessMs: 100, batchSize: 1000 };

class AlreadyHandled extends Error {}

async function moveCheckpoint(sql: Sql, name: string, position: number, returning = 'name'): Promise<boolean> {
  const moved = await sql.query(
    prepared(`INSERT INTO process_checkpoints AS c (name, position) VALUES ($1, $2)
     ON CONFLICT (name) DO UPDATE SET position = $2 WHERE c.position < $2 RETURNING ${returning}`),
    [name, position],
  );
  return moved.length > 0;
}

/** Creates the checkpoint, so that the status page shows a lag from the start. */
export async function registerProcess(sql: Sql, { name }: ProcessManager): Promise<void> {
  await moveCheckpoint(sql, name, 0);
}

/** Handles the next batch. Says whether more may be waiting. */
export async function advanceProcess(store: EventStore, manager: ProcessManager, batchSize: number): Promise<boolean> {
  const [saved] = await store.database.query<{ position: number }>(
    prepared(`SELECT position FROM process_checkpoints WHERE name = $1`),
    [manager.name],
  );
  const start = saved?.position ?? 0;
  const events = await store.readRecent(start, batchSize);
  if (events.length === 0) return false;

  for (const event of events.filter((candidate) => manager.concerns(candidate, events))) {
    try {
      await manager.react(event, async (tx) => {
        if (!(await moveCheckpoint(tx, manager.name, event.position))) throw new AlreadyHandled();
      });
    } catch (error) {
      if (!(error instanceof AlreadyHandled)) throw error;
    }
  }
  // This only skips events that needed nothing, so it may be lost in a crash.
  await moveCheckpoint(store.database, manager.name, start + events.length, UNSYNCED);
  return events.length === batchSize;
}

/** Reads the end of the log for all managers, and wakes only those that an event concerns. */
export async function watchFor(
  store: EventStore,
  managers: readonly ProcessManager[],
  wake: (name: string) => void,
): Promise<Follower> {
  let { position } = await store.head();
  async function step(): Promise<boolean> {
    const events = await store.readRecent(position, WATCH.batchSize);
    position += events.length;
    for (const manager of managers) if (events.some((event) => manager.concerns(event, events))) wake(manager.name);
    return events.length === WATCH.batchSize;
  }
  const watcher = new Follower(store, { name: 'the watch for process managers', step, lazinessMs: WATCH.lazinessMs });
  watcher.start();
  return watcher;
}
