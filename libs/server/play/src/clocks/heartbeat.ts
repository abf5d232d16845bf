import { setTimeout as sleep } from 'node:timers/promises';
import { prepared, type Database, type Sql } from '@scorebook/event-store';
import { OUTAGE_MS, steadyClock } from '@scorebook/server-kernel';
import { HeartbeatEntity } from './heartbeat.entity';

export const SWEEP_MS = 250;
const HEARTBEAT_MS = 1000;

/** Times are `steadyClock` milliseconds. */
export interface Timing {
  /**
   * Read before the other values, so that a process that stalls after the query does not take the stall for an outage.
   */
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
    prepared(`SELECT alive_at AS "aliveAt", (SELECT min(due_at) FROM deadlines) AS "nextDue",
       (SELECT min(seen_at) FROM presence) AS "oldestSeen" FROM heartbeat`),
  );
  const { aliveAt = 0, nextDue = null, oldestSeen = null } = row ?? {};
  // A heartbeat from the future means that the computer's clock was set back before this process began.
  return steadyClock.catchUp(aliveAt) ? readTiming(sql) : { now, aliveAt, nextDue, oldestSeen };
}

/** Records that players could reach the club at `now`. Any process that serves them does so. */
export async function beat(database: Database, { now, aliveAt, nextDue, oldestSeen }: Timing): Promise<void> {
  // If this process has corrected its clock, nodes that start later need the heartbeat to correct theirs.
  const sharesOffset = !database.embedded && steadyClock.read().offsetMs !== 0;
  // With no clock running and no player tracked, an outage harms nobody, so the write is skipped.
  if (nextDue === null && oldestSeen === null && !sharesOffset) return;
  const flagWaits = nextDue !== null && aliveAt < nextDue && nextDue <= now;
  // The condition on the old value keeps a stalled process from moving the heartbeat back.
  if (flagWaits || now - aliveAt >= HEARTBEAT_MS)
    await database.urgent.repository(HeartbeatEntity).update({ aliveAt }, { aliveAt: now });
}

/** Waits until another process updates the heartbeat, or it has been still for long enough to count as an outage. */
export async function awaitBeatOrOutage(sql: Sql): Promise<void> {
  const first = await readTiming(sql);
  for (let timing = first; ; timing = await readTiming(sql)) {
    if (timing.nextDue === null || timing.aliveAt !== first.aliveAt) return;
    if (timing.now - timing.aliveAt > OUTAGE_MS + HEARTBEAT_MS + SWEEP_MS) return;
    await sleep(SWEEP_MS);
  }
}
