import { belongsTo, type Aggregate, type DomainEvent } from '@scorebook/domain';
import type { EventStore, Sql, StoredEvent } from '@scorebook/event-store';
import { NOTHING_YET, StateCache, type Folded } from './state-cache';
import { fold } from './streams';

export interface Transition<State> {
  readonly before: State | null;
  readonly after: State;
  readonly version: number;
  /** The stream's events in the batch. */
  readonly events: readonly StoredEvent[];
  /** Of the first and the last of them. */
  readonly firstPosition: number;
  readonly position: number;
}

/** The events of each stream in a batch. */
type Runs = Map<string, [StoredEvent, ...StoredEvent[]]>;

/** For projections: what a batch of the log did to each stream of one kind. */
export class TransitionReader<State, Event extends DomainEvent> {
  private readonly cache = new StateCache();

  constructor(
    private readonly store: EventStore,
    private readonly aggregate: Aggregate<State, Event>,
  ) {}

  async transitions(batch: readonly StoredEvent[], tx: Sql): Promise<Transition<State>[]> {
    const byStream: Runs = new Map();
    for (const event of batch.filter(({ stream }) => belongsTo(this.aggregate, stream))) {
      if (!byStream.get(event.stream)?.push(event)) byStream.set(event.stream, [event]);
    }
    const known = await this.statesBefore(byStream, (batch[0]?.position ?? 1) - 1, tx);
    return [...byStream].map(([stream, events]) => {
      const [first] = events;
      const before = known.get(stream) ?? NOTHING_YET;
      const after = fold(this.aggregate, before, events);
      this.cache.set(this.aggregate, stream, after);
      return {
        before: before.state,
        after: after.state as State,
        version: after.head.version,
        events,
        firstPosition: first.position,
        position: (events.at(-1) ?? first).position,
      };
    });
  }

  /** The state of each stream just before its first event in the batch. */
  private async statesBefore(byStream: Runs, position: number, tx: Sql): Promise<Map<string, Folded<State>>> {
    const known = new Map<string, Folded<State>>();
    const missing: string[] = [];
    for (const [stream, [{ version }]] of byStream) {
      const cached = this.cache.get<State>(stream);
      if (cached.head.version === version - 1) known.set(stream, cached);
      else if (version > 1) missing.push(stream);
    }
    for (const [stream, events] of await this.store.readStreams(missing, position, tx))
      known.set(stream, fold(this.aggregate, NOTHING_YET, events));
    return known;
  }
}
