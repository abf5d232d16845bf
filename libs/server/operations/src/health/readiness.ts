import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EventStore } from '@scorebook/event-store';
import { logDamaged, serviceRefusal } from '@scorebook/server-kernel';

const PATIENCE_MS = 2000;

/** Null if the work fails or is slow, since a probe has to answer while the database hangs. */
export async function promptly<Value>(work: Promise<Value>): Promise<Value | null> {
  const done = new AbortController();
  return Promise.race([work, sleep(PATIENCE_MS, null, { signal: done.signal })])
    .catch(() => null)
    .finally(() => done.abort());
}

/** Whether this process should be sent work. A halted table or a lost Kafka is no reason not to: play goes on. */
@Injectable()
export class Readiness {
  /** False while the process starts, and again once it is told to stop. */
  willing = true;

  constructor(private readonly store: EventStore) {}

  async require(): Promise<void> {
    if (!this.willing) throw serviceRefusal('not-ready');
    if (this.store.damage) throw logDamaged(this.store.damage);
    if ((await promptly(this.store.head())) === null) throw serviceRefusal('database-unavailable');
  }
}
