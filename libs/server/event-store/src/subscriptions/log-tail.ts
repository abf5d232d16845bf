import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EventStore } from '../log/event-store';
import type { StoredEvent } from '../log/events';
import { BATCH_SIZE } from './batch-sizer';
import { Follower } from './follower';

export interface TailListener {
  /** May return a promise to slow the catch-up down; live events do not wait for it. */
  deliver(events: readonly StoredEvent[]): void | Promise<void>;
  readonly signal: AbortSignal;
}

/** How long the topic may bring nothing new before the database is asked. */
const TOPIC_TIMEOUT_MS = 150;
const FURTHEST_AHEAD = 10_000;

/**
 * One reader of the log's end, shared by all live listeners of a process. It takes events from the topic while that
 * keeps up, and otherwise from the database.
 */
export class LogTail {
  /** Events so far, by where they came from. */
  readonly delivered = { topic: 0, database: 0 };
  private position = 0;
  private epoch = '';
  private readonly live = new Set<(events: readonly StoredEvent[]) => void>();
  private readonly follower: Follower;
  /** The topic keeps order only within a stream, so its events wait here for their turn. */
  private readonly early = new Map<number, StoredEvent>();
  /** The first position that Kafka delivered too late. Until Kafka gets that far, the database is read without waiting. */
  private lateFrom: number | null = 0;
  private upToDateAt = 0;

  constructor(private readonly store: EventStore) {
    this.follower = new Follower(store, { name: 'live updates', step: () => this.step() });
  }

  async start(): Promise<void> {
    ({ position: this.position, epoch: this.epoch } = await this.store.head());
    this.follower.start();
  }

  stop(): Promise<void> {
    return this.follower.stop();
  }

  /** Takes events from the topic, in any order and any number of times. */
  offer(epoch: string, event: StoredEvent): void {
    if (epoch !== this.epoch) return;
    if (this.lateFrom !== null && event.position >= this.lateFrom) this.lateFrom = null;
    if (event.position <= this.position || event.position > this.position + FURTHEST_AHEAD) return;
    this.early.set(event.position, event);
    this.follower.wake();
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
      void listener.deliver(
        (events[0]?.position ?? 0) > cursor ? events : events.filter(({ position }) => position > cursor),
      );
    this.live.add(deliver);
    listener.signal.addEventListener('abort', () => this.live.delete(deliver));
  }

  private async step(): Promise<boolean> {
    const inTurn: StoredEvent[] = [];
    for (let next; (next = this.early.get(this.position + inTurn.length + 1));) inTurn.push(next);
    if (inTurn.length > 0) this.deliver(inTurn, 'topic');
    if (this.lateFrom === null && performance.now() - this.upToDateAt < TOPIC_TIMEOUT_MS) return false;

    const events = await this.store.readRecent(this.position, BATCH_SIZE);
    if (events.length > 0) this.lateFrom ??= this.position + 1;
    this.deliver(events, 'database');
    return events.length === BATCH_SIZE;
  }

  private deliver(events: readonly StoredEvent[], source: 'topic' | 'database'): void {
    this.upToDateAt = performance.now();
    this.position += events.length;
    this.delivered[source] += events.length;
    for (const { position } of events) this.early.delete(position);
    if (events.length > 0) for (const deliver of this.live) deliver(events);
  }
}
