import { belongsTo, type Aggregate, type DomainEvent } from '@scorebook/domain';
import type { EventStore, Sql, StoredEvent } from '@scorebook/event-store';
import { LRUCache } from 'lru-cache';
import { fold, NOTHING_YET, type Folded } from './streams';

export interface Transition<State> {
  readonly before: State | null;
  readonly after: State;
  readonly version: number;
  /** Of the first and the last of the stream's events in the batch. */
  readonly firstPosition: number;
  readonly position: number;
}

const CACHED_STREAMS = 1000;

/** For projections: what a batch of the log did to each stream of one kind. */
export class StreamFolder<State, Event extends DomainEvent> {
  private readonly cache = new LRUCache<string, Folded<State>>({ max: CACHED_STREAMS });

  constructor(
    private readonly store: EventStore,
    private readonly aggregate: Aggregate<State, Event>,
  ) {}

  async transitions(batch: readonly StoredEvent[], tx: Sql): Promise<Transition<State>[]> {
    const byStream = new Map<string, [StoredEvent, ...StoredEvent[]]>();
    for (const event of batch.filter(({ stream }) => belongsTo(this.aggregate, stream))) {
      if (!byStream.get(event.stream)?.push(event)) byStream.set(event.stream, [event]);
    }
    const transitions: Transition<State>[] = [];
    for (const [stream, events] of byStream) {
      const [first] = events;
      const before = await this.foldedThrough(stream, first.version - 1, tx);
      const after = fold(this.aggregate, before, events);
      this.cache.set(stream, after);
      transitions.push({
        before: before.state,
        after: after.state as State,
        version: after.head.version,
        firstPosition: first.position,
        position: (events.at(-1) ?? first).position,
      });
    }
    return transitions;
  }

  private async foldedThrough(stream: string, version: number, tx: Sql): Promise<Folded<State>> {
    if (version === 0) return NOTHING_YET;
    const cached = this.cache.get(stream);
    if (cached?.head.version === version) return cached;
    return fold(this.aggregate, NOTHING_YET, await this.store.readStream(stream, { throughVersion: version }, tx));
  }
}
