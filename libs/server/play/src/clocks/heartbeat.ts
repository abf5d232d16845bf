import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Sql } from '@scorebook/event-store';
import { OUTAGE_MS, steadyClock } from '@scorebook/server-kernel';
import { HeartbeatEntity } from './heartbeat.entity';

export const SWEEP_MS = 250;
const HEARTBEAT_MS = 1000;

/** All in steady time. */
export interface Timing {
  /** Taken before the rest, so that a process which is held up acts only on what was true then. */
  readonly now: number;
  /** When players could last reach the club. */
  readonly aliveAt: number;
  readonly nextDue: number | null;
  readonly oldestSeen: number | null;
}

export async function readTiming(sql: Sql): Promise<Timing> {
  const now = steadyClock.now();
  // Raw: it reads three tables four times a second.
  const [row] = await sql.query<Omit<Timing, 'now'>>(
    `SELECT alive_at AS "aliveAt", (SELECT min(due_at) FROM deadlines) AS "nextDue",
       (SELECT min(seen_at) FROM presence) AS "oldestSeen" FROM heartbeat`,
  );
  const { aliveAt = 0, nextDue = null, oldestSeen = null } = row ?? {};
  // A heartbeat from the future means that the computer's clock was set back before this process began.
  return steadyClock.catchUp(aliveAt) ? readTiming(sql) : { now, aliveAt, nextDue, oldestSeen };
}

/** Records that players could reach the club at `now`. Any process that serves them does so. */
export async function beat(database: Database, { now, aliveAt, nextDue, oldestSeen }: Timing): Promise<void> {
  // Nodes that start later learn of an offset from the heartbeat.
  const sharesOffset = !database.embedded && steadyClock.read().offsetMs !== 0;
  // With nothing to time there is nothing to be alive for, and the disk can rest.
  if (nextDue === null && oldestSeen === null && !sharesOffset) return;
  const flagWaits = nextDue !== null && aliveAt < nextDue && nextDue <= now;
  // The comparison keeps a process that was held up from turning the heartbeat back.
  if (flagWaits || now - aliveAt >= HEARTBEAT_MS)
    await database.repository(HeartbeatEntity).update({ aliveAt }, { aliveAt: now });
}

/** Waits until another process is seen to beat, or its silence is an outage for every clock that it served. */
export async function awaitBeatOrOutage(sql: Sql): Promise<void> {
  const first = await readTiming(sql);
  for (let timing = first; ; timing = await readTiming(sql)) {
    if (timing.nextDue === null || timing.aliveAt !== first.aliveAt) return;
    if (timing.now - timing.aliveAt > OUTAGE_MS + HEARTBEAT_MS + SWEEP_MS) return;
    await sleep(SWEEP_MS);
  }
}
