import { Injectable } from '@nestjs/common';
import { streamOf, type Aggregate, type DomainEvent } from '@scorebook/domain';
import { EventStore, type StoredEvent, type StreamRange } from '@scorebook/event-store';
import { NOTHING_YET, StateCache, type Folded } from './state-cache';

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

/** Loads states from their streams. The cache only saves folding: each load also reads what came after it. */
@Injectable()
export class Streams {
  private readonly cache = new StateCache();

  constructor(private readonly store: EventStore) {}

  async load<State, Event extends DomainEvent>(aggregate: Aggregate<State, Event>, id: string): Promise<Folded<State>> {
    const stream = streamOf(aggregate, id);
    const cached = this.cache.get<State>(stream);
    const folded = fold(aggregate, cached, await this.store.readStream(stream, { afterVersion: cached.head.version }));
    this.remember(aggregate, stream, folded);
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
    const cached = this.cache.get<State>(stream);
    // The cache is of use unless it has gone past the point that is asked for.
    const from = cached.head.version <= (range.throughVersion ?? 0) ? cached : NOTHING_YET;
    if (from.head.version === range.throughVersion) return from.state;
    const folded = fold(
      aggregate,
      from,
      await this.store.readStream(stream, { ...range, afterVersion: from.head.version }),
    );
    this.remember(aggregate, stream, folded);
    return folded.state;
  }

  /** Only for what has been committed. */
  remember<State>(aggregate: Aggregate<State, DomainEvent>, stream: string, folded: Folded<State>): void {
    if (folded.head.version > this.cache.get(stream).head.version) this.cache.set(aggregate, stream, folded);
  }
}
