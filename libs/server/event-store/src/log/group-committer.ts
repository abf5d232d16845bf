import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Connections } from '../database/database';
import { commitAtOnce } from './commit-at-once';
import { commitBatch, type BatchOutcome, type SealedAppend } from './commit-batch';
import type { AppendOutcome, EventRow } from './events';
import type { StreamHeads } from './stream-heads';

interface Waiting extends SealedAppend {
  resolve(outcome: AppendOutcome): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 256;
/** Splitting into smaller batches than this costs more in fsyncs than it gains. */
const SMALLEST_HALF = 16;

function rowsOf(batch: readonly SealedAppend[], outcomes: readonly BatchOutcome[]): EventRow[] {
  const rows: EventRow[] = [];
  outcomes.forEach((outcome, index) => {
    if (outcome.status !== 'committed') return;
    const first = outcome.events[0]?.position ?? 0;
    batch[index]?.events.forEach(({ text, hash }, n) => rows.push({ position: first + n, body: text, hash }));
  });
  return rows;
}

/**
 * Appends that wait at the same moment share one transaction, and so one fsync. A second batch may be under way,
 * so that this process prepares one while the database stores the other. The counter's lock puts them in order.
 */
export class GroupCommitter {
  private readonly waiting: Waiting[] = [];
  private draining = false;
  private underWay = 0;

  constructor(
    private readonly database: Connections,
    private readonly heads: StreamHeads | null,
    private readonly onCommit: (rows: readonly EventRow[]) => void,
  ) {}

  /** Settles only after the commit. A rejection may mean that the outcome is unknown. */
  submit({ append, events }: SealedAppend): Promise<AppendOutcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, events, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    // Lets the requests that have already arrived join the batch.
    await nextTurn();
    this.draining = false;
    for (let size; (size = this.nextBatchSize()) > 0;) {
      this.underWay++;
      void this.commit(this.waiting.splice(0, size)).then(() => {
        this.underWay--;
        if (!this.draining && this.waiting.length > 0) void this.drain();
      });
    }
  }

  private nextBatchSize(): number {
    const { length } = this.waiting;
    if (this.underWay > 0) return this.underWay === 1 && length >= SMALLEST_HALF ? Math.min(length, LARGEST_BATCH) : 0;
    return Math.min(length >= 2 * SMALLEST_HALF ? length >> 1 : length, LARGEST_BATCH);
  }

  private async commit(batch: readonly Waiting[]): Promise<void> {
    const { heads } = this;
    try {
      const outcomes =
        (await commitAtOnce(this.database, batch)) ?? (await this.database.transaction((tx) => commitBatch(tx, batch)));
      outcomes.forEach((outcome, index) => {
        if (outcome.status === 'committed')
          for (const { stream, version } of outcome.events) heads?.note(stream, version);
        if (outcome.status === 'failed') batch[index]?.reject(outcome.error);
        else batch[index]?.resolve(outcome);
      });
      const rows = rowsOf(batch, outcomes);
      const last = rows.at(-1);
      if (last) heads?.noteEnd(last.position);
      this.onCommit(rows);
    } catch (error) {
      heads?.forget();
      for (const waiting of batch) waiting.reject(error);
    }
  }
}
