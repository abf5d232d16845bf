import {
  begunState,
  isSharedEvent,
  match,
  type Aggregate,
  type DomainEvent,
  type MatchEvent,
  type MatchState,
} from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';

export type Logged<Event extends DomainEvent> = Event & Omit<StoredEvent, 'type' | 'data'>;

/** An event with the states around it. */
export interface EventStep<State, Event extends DomainEvent> {
  readonly event: Logged<Event>;
  readonly before: State | null;
  readonly after: State;
}

export type MatchStep = EventStep<MatchState, MatchEvent>;

/** `events` are of one stream, and follow on from `from`. */
export function stepsOf<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  from: State | null,
  events: readonly StoredEvent[],
): EventStep<State, Event>[] {
  let state = from;
  return events.map((stored) => {
    const [event, before] = [stored as DomainEvent as Logged<Event>, state];
    const after = aggregate.evolve(before, event, event);
    state = after;
    return { event, before, after };
  });
}

/**
 * The match aggregate without the moves. Applying them is most of the cost, and the audit's projections need no board.
 */
export const matchOutline: Aggregate<MatchState, MatchEvent> = {
  ...match,
  evolve(state, event, stamp) {
    if (isSharedEvent(event) && event.type !== 'match.game-imported') return match.evolve(state, event, stamp);
    const current = begunState(state, stamp);
    return current.begun ? current : { ...current, begun: true };
  },
};
