import { Injectable } from '@nestjs/common';
import type { Page } from '@scorebook/contracts';
import { Subscriptions } from '@scorebook/event-store';
import { refusal } from '../refusals/refusals';

/** For a projection that stands still. One that is working through a large write, such as an import, is given longer. */
const STALL_MS = 4000;
const WORKING_MS = 60_000;
const AFTER_WRITE_STALL_MS = 30_000;
const LONGEST_MS = 300_000;
const PROCESS_PATIENCE_MS = 500;

/** Read-your-writes: a query calls this before it reads a projection's tables. */
@Injectable()
export class Views {
  private serving = true;

  constructor(private readonly subscriptions: Subscriptions) {}

  /** For work that is done before any request is served, and that a slow computer should not make fail. */
  async waitingLong<Value>(work: () => Promise<Value>): Promise<Value> {
    this.serving = false;
    return work().finally(() => (this.serving = true));
  }

  /** Gives the position of the log that the projections have reached. */
  async current(...projections: readonly string[]): Promise<number> {
    const [stallMs, longestMs] = this.serving ? [STALL_MS, WORKING_MS] : [LONGEST_MS, LONGEST_MS];
    const position = await this.subscriptions.catchUp(projections, stallMs, longestMs);
    if (position === null) throw refusal('views-behind');
    return position;
  }

  /** For a write that answers with a view. It has been committed, so its caller is better kept waiting than refused. */
  async afterWrite(...projections: readonly string[]): Promise<void> {
    await this.subscriptions.catchUp(projections, AFTER_WRITE_STALL_MS, LONGEST_MS);
  }

  /** A process manager's work is eventual, but a short wait nearly always lets the reader see it. */
  async preferablyAfter(manager: string): Promise<void> {
    await this.subscriptions.catchUp([manager], PROCESS_PATIENCE_MS);
  }
}

/** `rows` was queried with one more than `limit`, to learn whether another page follows. */
export function pageFrom<Row>(rows: readonly Row[], limit: number, cursorOf: (row: Row) => string): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, next: rows.length > limit && last ? cursorOf(last) : null };
}

export function readCursor(after: string | undefined, shape: RegExp): string | null {
  if (after === undefined) return null;
  if (!shape.test(after)) throw refusal('invalid-request', { problems: 'after must be the `next` of an earlier page' });
  return after;
}

export const POSITION_CURSOR = /^\d{1,15}$/;
