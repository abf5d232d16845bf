import type { Aggregate, DomainEvent } from '@scorebook/domain';
import { EMPTY_STREAM, type StreamHead } from '@scorebook/ledger';
import { LRUCache } from 'lru-cache';

export interface Folded<State> {
  readonly state: State | null;
  readonly head: StreamHead;
}

export const NOTHING_YET: Folded<never> = { state: null, head: EMPTY_STREAM };

const KEPT = { active: 2000, resting: 20 };

/** The states of streams. Those at rest are kept apart, so that an import neither fills memory nor ousts the live ones. */
export class StateCache {
  private readonly active = new LRUCache<string, Folded<unknown>>({ max: KEPT.active });
  private readonly resting = new LRUCache<string, Folded<unknown>>({ max: KEPT.resting });

  get<State>(stream: string): Folded<State> {
    return (this.active.get(stream) ?? this.resting.get(stream) ?? NOTHING_YET) as Folded<State>;
  }

  set<State>(aggregate: Aggregate<State, DomainEvent>, stream: string, folded: Folded<State>): void {
    const rests = folded.state !== null && aggregate.isAtRest?.(folded.state);
    (rests ? this.active : this.resting).delete(stream);
    (rests ? this.resting : this.active).set(stream, folded);
  }
}
