import { Injectable } from '@nestjs/common';
import { streamOf, type Aggregate, type DomainEvent } from '@scorebook/domain';
import { EventStore, type StoredEvent, type StreamRange } from '@scorebook/event-store';
import { EMPTY_STREAM, type StreamHead } from '@scorebook/ledger';
import { LRUCache } from 'lru-cache';

export interface Folded<State> {
  readonly state: State | null;
  readonly head: StreamHead;
}

export const NOTHING_YET: Folded<never> = { state: null, head: EMPTY_STREAM };

export function fold<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  from: Folded<State>,
  events: readonly StoredEvent[],
): Folded<State> {
  const last = events.at(-1);
  if (!last) return from;
  // A stream holds only its own aggregate's events.
  const state = events.reduce<State | null>(
    (earlier, event) => aggregate.evolve(earlier, event as DomainEvent as Event, event),
    from.state,
  );
  return { state, head: { version: last.version, hash: last.hash } };
}

const CACHED_STREAMS = 2000;

/** Loads states from their streams. The cache only saves folding: each load also reads what came after it. */
@Injectable()
export class Streams {
  private readonly cache = new LRUCache<string, Folded<unknown>>({ max: CACHED_STREAMS });

  constructor(private readonly store: EventStore) {}

  async load<State, Event extends DomainEvent>(aggregate: Aggregate<State, Event>, id: string): Promise<Folded<State>> {
    const stream = streamOf(aggregate, id);
    const cached = this.cached<State>(stream);
    const folded = fold(aggregate, cached, await this.store.readStream(stream, { afterVersion: cached.head.version }));
    this.remember(stream, folded);
    return folded;
  }

  async stateOf<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
  ): Promise<State | null> {
    return (await this.load(aggregate, id)).state;
  }

  /** The state as it stood at a version of its stream or a position of the log. */
  async stateAt<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
    range: Omit<StreamRange, 'afterVersion'>,
  ): Promise<State | null> {
    const stream = streamOf(aggregate, id);
    const cached = this.cached<State>(stream);
    // The cache is of use unless it has gone past the point that is asked for.
    const from = cached.head.version <= (range.throughVersion ?? 0) ? cached : NOTHING_YET;
    if (from.head.version === range.throughVersion) return from.state;
    const folded = fold(
      aggregate,
      from,
      await this.store.readStream(stream, { ...range, afterVersion: from.head.version }),
    );
    this.remember(stream, folded);
    return folded.state;
  }

  /** Only for what has been committed. */
  remember(stream: string, folded: Folded<unknown>): void {
    if (folded.head.version > this.cached(stream).head.version) this.cache.set(stream, folded);
  }

  private cached<State>(stream: string): Folded<State> {
    return (this.cache.get(stream) as Folded<State> | undefined) ?? NOTHING_YET;
  }
}
