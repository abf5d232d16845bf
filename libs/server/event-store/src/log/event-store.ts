import { sealEvent, type EventBody, type SealedEvent } from '@scorebook/ledger';
import type { Database, Sql } from '../database/database';
import { findReceipts } from './commit-batch';
import type { Append, AppendOutcome, LogHead, Receipt, StoredEvent, Upcasters } from './events';
import { GroupCommitter } from './group-committer';

export interface EventRow {
  readonly position: number;
  readonly body: string;
  readonly hash: string;
}

export interface StreamRange {
  readonly afterVersion?: number;
  readonly throughVersion?: number;
  readonly throughPosition?: number;
}

const LAST_VERSION = 2 ** 31 - 1;
const RECEIPT_LIFETIME = '7 days';
const COMMITTED = 'committed';

export function readRows(sql: Sql, after: number, limit: number): Promise<EventRow[]> {
  // Positions are gapless, so a range says the same as a LIMIT and cannot be planned badly.
  return sql.query(`SELECT position, body, hash FROM events WHERE position > $1 AND position <= $2 ORDER BY position`, [
    after,
    after + limit,
  ]);
}

export async function readHead(sql: Sql): Promise<LogHead> {
  const [head] = await sql.query<LogHead>('SELECT position, epoch FROM log_head');
  if (!head) throw new Error('The log has no head row');
  return head;
}

export class EventStore {
  private readonly committer: GroupCommitter;
  private readonly listeners = new Set<() => void>();
  private readonly timers = new Set<(seconds: number) => void>();

  constructor(
    readonly database: Database,
    private readonly upcasters: Upcasters = {},
  ) {
    this.committer = new GroupCommitter(database, () => {
      this.listeners.forEach((listener) => listener());
      database.signals.send(COMMITTED);
    });
    database.signals.on((word) => word === COMMITTED && this.listeners.forEach((listener) => listener()));
  }

  async append(append: Append): Promise<AppendOutcome> {
    const startedAt = performance.now();
    const outcome = await this.committer.submit({ append, events: this.seal(append) });
    this.timers.forEach((timer) => timer((performance.now() - startedAt) / 1000));
    return outcome;
  }

  /** Tells how long each append of this process took, from its start to its commit. */
  onAppend(timer: (seconds: number) => void): void {
    this.timers.add(timer);
  }

  /** A hint that some process has committed something. It may be lost, so followers also poll. */
  onCommit(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  head(): Promise<LogHead> {
    return readHead(this.database);
  }

  async readLog(after: number, limit: number, sql: Sql = this.database): Promise<StoredEvent[]> {
    return (await readRows(sql, after, limit)).map((row) => this.decode(row));
  }

  async readStream(stream: string, range: StreamRange = {}, sql: Sql = this.database): Promise<StoredEvent[]> {
    const { afterVersion = 0, throughVersion = LAST_VERSION, throughPosition = Infinity } = range;
    const rows = await sql.query<EventRow>(
      `SELECT position, body, hash FROM events WHERE stream = $1 AND version > $2 AND version <= $3 ORDER BY version`,
      [stream, afterVersion, throughVersion],
    );
    return rows.filter(({ position }) => position <= throughPosition).map((row) => this.decode(row));
  }

  /** Several streams, each whole up to a position of the log. */
  async readStreams(
    streams: readonly string[],
    throughPosition: number,
    sql: Sql = this.database,
  ): Promise<Map<string, StoredEvent[]>> {
    const rows = await sql.query<EventRow>(
      `SELECT position, body, hash FROM events WHERE stream = ANY($1) ORDER BY stream, version`,
      [streams],
    );
    const read = new Map(streams.map((stream) => [stream, [] as StoredEvent[]]));
    for (const row of rows.filter(({ position }) => position <= throughPosition)) {
      const event = this.decode(row);
      read.get(event.stream)?.push(event);
    }
    return read;
  }

  async findReceipt(command: string): Promise<Receipt | undefined> {
    return (await findReceipts(this.database, [command])).get(command);
  }

  async expireReceipts(): Promise<void> {
    await this.database.query(`DELETE FROM receipts WHERE created_at < now() - $1::interval`, [RECEIPT_LIFETIME]);
  }

  private seal({ writes, command, actor, onBehalfOf, at }: Append): SealedEvent[] {
    return writes.flatMap(({ stream, expected, events }) => {
      let previous = expected.hash;
      return events.map(({ type, data }, index) => {
        const version = expected.version + index + 1;
        const schema = (this.upcasters[type]?.length ?? 0) + 1;
        const sealed = sealEvent({ stream, version, type, schema, command, actor, onBehalfOf, at, data, previous });
        previous = sealed.hash;
        return sealed;
      });
    });
  }

  private decode({ position, body, hash }: EventRow): StoredEvent {
    return this.upcast({ ...(JSON.parse(body) as EventBody), position, hash });
  }

  /** Brings an event, as it was stored, to the current schema of its type. */
  upcast(event: StoredEvent): StoredEvent {
    const steps = this.upcasters[event.type] ?? [];
    if (event.schema > steps.length + 1)
      throw new Error(`Event ${event.position} was written by a newer Scorebook. Upgrade to read it.`);
    const data = steps.slice(event.schema - 1).reduce((older, upcast) => upcast(older), event.data);
    return { ...event, data };
  }
}
