export interface DomainEvent<Type extends string = string, Data = unknown> {
  readonly type: Type;
  readonly data: Data;
}

/** What the log adds to an event. */
export interface Stamp {
  readonly stream: string;
  readonly version: number;
  readonly at: string;
  readonly day?: string;
  readonly actor: string;
}

/** On the club's own calendar. It is stored with the event, so that the log reads alike in every time zone. */
export function dayOf({ at, day }: Pick<Stamp, 'at' | 'day'>): string {
  return day ?? at.slice(0, 10);
}

/** One kind of stream, named `category:id`. Its state is null before its first event. */
export interface Aggregate<State, Event extends DomainEvent> {
  readonly category: string;
  evolve(state: State | null, event: Event, stamp: Stamp): State;
  /** Few events, if any, will follow, so the state is hardly worth keeping in memory. */
  isAtRest?(state: State): boolean;
}

export function streamOf({ category }: { readonly category: string }, id: string): string {
  return `${category}:${id}`;
}

export function idOf(stream: string): string {
  return stream.slice(stream.indexOf(':') + 1);
}

export function belongsTo({ category }: { readonly category: string }, stream: string): boolean {
  return stream.startsWith(`${category}:`);
}

export function begunState<State>(state: State | null, { stream, version }: Stamp): State {
  if (state === null) throw new Error(`Event ${version} of ${stream} comes before the stream's beginning`);
  return state;
}
