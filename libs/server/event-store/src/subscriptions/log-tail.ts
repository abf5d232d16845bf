import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';
import { Follower } from './follower';
import { BATCH_SIZE } from './projection';

export interface TailListener {
  /** May return a promise to slow the catch-up down; live events do not wait for it. */
  deliver(events: readonly StoredEvent[]): void | Promise<void>;
  readonly signal: AbortSignal;
}

/** One reader of the log's end, shared by all live listeners of a process. */
export class LogTail {
  private position = 0;
  private readonly live = new Set<(events: readonly StoredEvent[]) => void>();
  private readonly follower: Follower;

  constructor(private readonly store: EventStore) {
    this.follower = new Follower(store, { name: 'live updates', step: () => this.step() });
  }

  async start(): Promise<void> {
    this.position = (await this.store.head()).position;
    this.follower.start();
  }

  stop(): Promise<void> {
    return this.follower.stop();
  }

  /** Delivers every event after `after` once and in order. Resolves when the listener has caught up and is live. */
  async listen(after: number, listener: TailListener): Promise<void> {
    let cursor = after;
    while (cursor < this.position && !listener.signal.aborted) {
      const events = await this.store.readLog(cursor, BATCH_SIZE);
      cursor += events.length;
      await listener.deliver(events);
      await nextTurn();
    }
    if (listener.signal.aborted) return;
    // The catch-up may have read past the shared position.
    const deliver = (events: readonly StoredEvent[]): void =>
      void listener.deliver(events.filter(({ position }) => position > cursor));
    this.live.add(deliver);
    listener.signal.addEventListener('abort', () => this.live.delete(deliver));
  }

  private async step(): Promise<boolean> {
    const events = await this.store.readLog(this.position, BATCH_SIZE);
    this.position += events.length;
    if (events.length > 0) for (const deliver of this.live) deliver(events);
    return events.length === BATCH_SIZE;
  }
}
