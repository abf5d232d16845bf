import type { EventBody, StreamHead } from '@scorebook/ledger';
import type { Sql } from '../database/database';

export interface NewEvent {
  readonly type: string;
  readonly data: unknown;
}

/** An event as it is read: `data` has been upcast to the current schema of its type. */
export interface StoredEvent extends EventBody {
  readonly position: number;
  readonly hash: string;
}

export interface EventRow {
  readonly position: number;
  readonly body: string;
  readonly hash: string;
}

/** With no events, it only asserts that the stream has not moved on. */
export interface StreamWrite {
  readonly stream: string;
  readonly expected: StreamHead;
  readonly events: readonly NewEvent[];
}

/** Kept outside the chain, so that a repeated command gets its first outcome. */
export interface Receipt {
  readonly digest: string;
  readonly outcome: string;
}

/** A row for an SQL function that runs once for a whole commit, with a JSON array of all such rows. For each key, the last wins. */
export interface SharedRow {
  /** The function's name. Unlike a statement, it can be called by the one that stores the events. */
  readonly writer: string;
  readonly key: string;
  readonly row: object;
}

/** All of it is committed, or none. */
export interface Append {
  readonly command: string;
  readonly actor: string;
  readonly onBehalfOf?: string;
  readonly at: string;
  readonly day?: string;
  readonly writes: readonly StreamWrite[];
  readonly receipt?: Receipt;
  /** Writes what must commit with the events but stay out of the log. If it throws, only this append fails. */
  readonly alongside?: (tx: Sql) => Promise<void>;
  /** Cheaper than `alongside`, for frequent writes that cannot fail. They are written after it. */
  readonly rows?: readonly SharedRow[];
}

export type AppendOutcome =
  | { readonly status: 'committed'; readonly events: readonly StoredEvent[] }
  | { readonly status: 'conflict'; readonly stream: string }
  | { readonly status: 'repeated'; readonly receipt: Receipt };

export interface LogHead {
  readonly position: number;
  /** Changes when an archive is restored, since positions may then be used again. */
  readonly epoch: string;
}

/** By event type: the function at index i turns data of schema i + 1 into the next schema's. */
export type Upcasters = Readonly<Record<string, readonly ((data: unknown) => unknown)[]>>;
