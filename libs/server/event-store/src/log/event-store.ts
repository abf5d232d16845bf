import { hash as digest } from 'node:crypto';
import { sealEvent, type EventBody, type SealedEvent } from '@scorebook/ledger';
import { Raw } from 'typeorm';
import { batchLoader } from '../database/batch-loader';
import { prepared, type Database, type Sql } from '../database/database';
import { findReceipts } from './commit-batch';
import type { Append, AppendOutcome, EventRow, LogHead, Receipt, StoredEvent, Upcasters } from './events';
import { GroupCommitter } from './group-committer';
import type { LogDamaged } from './log-damage';
import { ReceiptEntity } from './receipt.entity';
import { RecentEvents } from './recent-events';
import { StreamHeads } from './stream-heads';

export interface StreamRange {
  readonly afterVersion?: number;
  readonly throughVersion?: number;
  readonly throughPosition?: number;
}

type StreamPart = readonly [stream: string, afterVersion: number, throughVersion: number];

const LAST_VERSION = 2 ** 31 - 1;
/** A larger append is an import's or a new round's. It shares no commit with moves, and they go before it. */
const MOST_URGENT_EVENTS = 16;
const RECEIPT_LIFETIME = '7 days';
const COMMITTED = 'committed';

function nativeHash(text: string): string {
  return digest('sha256', text);
}

export function readRows(sql: Sql, after: number, limit: number): Promise<EventRow[]> {
  // Positions are gapless, so a range says the same as a LIMIT and cannot be planned badly.
  return sql.query(
    prepared(`SELECT position, body, hash FROM events WHERE position > $1 AND position <= $2 ORDER BY position`),
    [after, after + limit],
  );
}

async function readParts(sql: Sql, parts: readonly StreamPart[]): Promise<EventRow[][]> {
  const read = parts.map((): EventRow[] => []);
  // The OFFSET keeps the planner from joining the whole log.
  const rows = await sql.query<EventRow & { part: number }>(
    prepared(`SELECT part, position, body, hash
     FROM unnest($1::text[], $2::integer[], $3::integer[]) WITH ORDINALITY AS p (name, low, high, part), LATERAL
       (SELECT * FROM events WHERE stream = name AND version > low AND version <= high OFFSET 0) e`),
    [0, 1, 2].map((column) => parts.map((part) => part[column])),
  );
  for (const row of rows) read[row.part - 1]?.push(row);
  for (const own of read) own.sort((a, b) => a.position - b.position);
  return read;
}

export async function readHead(sql: Sql): Promise<LogHead> {
  const [head] = await sql.query<LogHead>('SELECT position, epoch FROM log_head');
  if (!head) throw new Error('The log has no head row');
  return head;
}

export class EventStore {
  /** Once it is set, every append is refused. */
  damage: LogDamaged | null = null;
  private readonly committers: Readonly<Record<'urgent' | 'ordinary', GroupCommitter>>;
  private readonly heads: StreamHeads | null;
  private readonly recent = new RecentEvents((row) => this.decode(row));
  /** What came after a state that is held is little, and a move waits for it. A whole stream may be long. */
  private readonly streamReads = {
    rest: batchLoader((parts: readonly StreamPart[]) => readParts(this.database.urgent, parts)),
    whole: batchLoader((parts: readonly StreamPart[]) => readParts(this.database, parts)),
  };
  private readonly listeners = new Set<() => void>();
  private readonly timers = new Set<(seconds: number) => void>();

  constructor(
    readonly database: Database,
    private readonly upcasters: Upcasters = {},
  ) {
    this.heads = StreamHeads.of(database);
    const onCommit = (rows: readonly EventRow[]): void => {
      this.recent.add(rows);
      this.listeners.forEach((listener) => listener());
      database.signals.send(COMMITTED);
    };
    this.committers = {
      urgent: new GroupCommitter(database.urgent, this.heads, onCommit),
      ordinary: new GroupCommitter(database, this.heads, onCommit),
    };
    database.signals.on((signal) => signal === COMMITTED && this.listeners.forEach((listener) => listener()));
  }

  async append(append: Append): Promise<AppendOutcome> {
    if (this.damage) throw this.damage;
    const startedAt = performance.now();
    const events = this.seal(append);
    const committer = this.committers[events.length > MOST_URGENT_EVENTS ? 'ordinary' : 'urgent'];
    const outcome = await committer.submit({ append, events });
    this.timers.forEach((timer) => timer((performance.now() - startedAt) / 1000));
    return outcome;
  }

  /** Reports how long each append of this process took, from its start to its commit. */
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

  /** Like `readLog`, but from memory where it can. Followers share these events, so nobody may change them. */
  async readRecent(after: number, limit: number): Promise<StoredEvent[]> {
    const known = this.recent.after(after, limit);
    if (known.length === limit || after + known.length === this.heads?.position) return known;
    const rows = await readRows(this.database, after + known.length, limit - known.length);
    this.recent.add(rows);
    const shared = this.recent.after(after + known.length, rows.length);
    return [...known, ...shared, ...rows.slice(shared.length).map((row) => this.decode(row))];
  }

  async readStream(stream: string, range: StreamRange = {}, sql?: Sql): Promise<StoredEvent[]> {
    const { afterVersion = 0, throughVersion = LAST_VERSION, throughPosition = Infinity } = range;
    const part: StreamPart = [stream, afterVersion, throughVersion];
    if (sql) return this.decodeThrough((await readParts(sql, [part])).flat(), throughPosition);
    if (this.heads?.endsAt(stream, afterVersion)) return [];
    const rows = await this.streamReads[afterVersion > 0 ? 'rest' : 'whole'].load(part);
    const reachedEnd = throughVersion === LAST_VERSION;
    if (reachedEnd) this.heads?.note(stream, afterVersion + rows.length);
    return this.decodeThrough(rows, throughPosition);
  }

  /** Several streams, each whole up to a position of the log. */
  async readStreams(
    streams: readonly string[],
    throughPosition: number,
    sql: Sql = this.database,
  ): Promise<Map<string, StoredEvent[]>> {
    if (streams.length === 0) return new Map();
    const read = await readParts(
      sql,
      streams.map((stream) => [stream, 0, LAST_VERSION]),
    );
    return new Map(streams.map((stream, index) => [stream, this.decodeThrough(read[index] ?? [], throughPosition)]));
  }

  async findReceipt(command: string): Promise<Receipt | undefined> {
    return (await findReceipts(this.database, [command])).get(command);
  }

  async expireReceipts(): Promise<void> {
    const createdAt = Raw((column) => `${column} < now() - interval '${RECEIPT_LIFETIME}'`);
    await this.database.repository(ReceiptEntity).delete({ createdAt });
  }

  private seal({ writes, command, actor, onBehalfOf, at, day }: Append): SealedEvent[] {
    const sealed: SealedEvent[] = [];
    for (const { stream, expected, events } of writes) {
      let { version, hash: previous } = expected;
      for (const { type, data } of events) {
        const schema = (this.upcasters[type]?.length ?? 0) + 1;
        const body = { stream, version: ++version, type, schema, command, actor, onBehalfOf, at, day, data, previous };
        const event = sealEvent(body, nativeHash);
        sealed.push(event);
        previous = event.hash;
      }
    }
    return sealed;
  }

  private decodeThrough(rows: readonly EventRow[], throughPosition: number): StoredEvent[] {
    return rows.filter(({ position }) => position <= throughPosition).map((row) => this.decode(row));
  }

  decode({ position, body, hash }: EventRow): StoredEvent {
    return this.upcast(Object.assign(JSON.parse(body) as EventBody, { position, hash }));
  }

  /** Brings an event, as it was stored, to the current schema of its type. */
  upcast(event: StoredEvent): StoredEvent {
    const steps = this.upcasters[event.type] ?? [];
    if (event.schema > steps.length + 1)
      throw new Error(`Event ${event.position} was written by a newer Scorebook. Upgrade to read it.`);
    if (event.schema > steps.length) return event;
    const data = steps.slice(event.schema - 1).reduce((older, upcast) => upcast(older), event.data);
    return { ...event, data };
  }
}
