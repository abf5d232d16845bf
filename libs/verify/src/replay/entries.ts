import type { MatchEvent, Stamp } from '@scorebook/domain';
import { canonicalJson } from '@scorebook/ledger';
import type { Place } from '../fault';
import type { Entry } from '../files/event-reader';
import { isFields, type Fields } from '../files/lines';

/** The events that one command added to one stream. */
export type Commit = readonly [Entry, ...Entry[]];

/** The cast is safe to act on, since whatever a malformed event throws is reported as its fault. */
export function eventOf<Event = MatchEvent>({ body: { type, data } }: Entry): Event {
  return { type, data } as Event;
}

export function dataOf({ body: { data } }: Entry): Fields {
  return isFields(data) ? data : {};
}

export function stampOf({ body }: Entry): Stamp {
  return body;
}

/** For keeping, without the event's body. */
export function placeOf({ line, position, stream, type }: Entry): Place {
  return { line, position, stream, type };
}

export function sameJson(first: unknown, second: unknown): boolean {
  return canonicalJson(first) === canonicalJson(second);
}
