import type { SealedEvent } from '@scorebook/ledger';
import { prepared, type Sql } from '../database/database';
import type { RawRow } from '../database/repository';
import type { Append, AppendOutcome, Receipt } from './events';
import type { ReceiptEntity } from './receipt.entity';

export interface SealedAppend {
  readonly append: Append;
  readonly events: readonly SealedEvent[];
}

export type BatchOutcome = AppendOutcome | { readonly status: 'failed'; readonly error: unknown };

async function streamVersions(tx: Sql, batch: readonly SealedAppend[]): Promise<Map<string, number>> {
  const streams = new Set(batch.flatMap(({ append }) => append.writes.map(({ stream }) => stream)));
  const rows = await tx.query<{ stream: string; version: number | null }>(
    `SELECT name AS stream, (SELECT max(version) FROM events WHERE stream = name) AS version FROM unnest($1::text[]) name`,
    [[...streams]],
  );
  return new Map(rows.map(({ stream, version }) => [stream, version ?? 0]));
}

export async function findReceipts(sql: Sql, commands: readonly string[]): Promise<Map<string, Receipt>> {
  if (commands.length === 0) return new Map();
  const rows = await sql.query<RawRow<ReceiptEntity, 'command' | 'digest' | 'outcome'>>(
    `SELECT command, digest, outcome FROM receipts WHERE command = ANY($1)`,
    [commands],
  );
  return new Map(rows.map(({ command, ...receipt }) => [command, receipt]));
}

/** Gives the failure, if any, with the transaction still usable for the rest of the batch. */
async function runAlongside(tx: Sql, alongside: Append['alongside']): Promise<BatchOutcome | null> {
  if (!alongside) return null;
  await tx.query('SAVEPOINT alongside');
  try {
    await alongside(tx);
    await tx.query('RELEASE alongside');
    return null;
  } catch (error) {
    await tx.query('ROLLBACK TO alongside');
    return { status: 'failed', error };
  }
}

/** Inserts the events at the positions after `head`, and moves the head past them. */
export async function insertEvents(tx: Sql, head: number, events: readonly SealedEvent[]): Promise<void> {
  if (events.length === 0) return;
  await tx.query(
    `WITH moved AS (UPDATE log_head SET position = $1::bigint + cardinality($2::text[]))
     INSERT INTO events (position, stream, version, body, hash)
     SELECT $1::bigint + n, stream, version, body, hash
     FROM unnest($2::text[], $3::integer[], $4::text[], $5::text[]) WITH ORDINALITY AS e (stream, version, body, hash, n)`,
    [
      head,
      events.map(({ body }) => body.stream),
      events.map(({ body }) => body.version),
      events.map(({ text }) => text),
      events.map(({ hash }) => hash),
    ],
  );
}

async function insertReceipts(tx: Sql, accepted: readonly SealedAppend[]): Promise<void> {
  const rows = accepted.flatMap(({ append }) =>
    append.receipt ? [{ command: append.command, ...append.receipt }] : [],
  );
  if (rows.length === 0) return;
  await tx.query(
    `INSERT INTO receipts (command, digest, outcome) SELECT * FROM unnest($1::text[], $2::text[], $3::text[])`,
    [rows.map(({ command }) => command), rows.map(({ digest }) => digest), rows.map(({ outcome }) => outcome)],
  );
}

/** By the function that writes them, as JSON. */
export function sharedRows(accepted: readonly SealedAppend[]): Map<string, string> {
  const byWriter = new Map<string, Map<string, object>>();
  for (const { writer, key, row } of accepted.flatMap(({ append }) => append.rows ?? []))
    byWriter.set(writer, (byWriter.get(writer) ?? new Map<string, object>()).set(key, row));
  return new Map([...byWriter].map(([writer, rows]) => [writer, JSON.stringify([...rows.values()])]));
}

export function committed(events: readonly SealedEvent[], after: number): AppendOutcome {
  return {
    status: 'committed',
    events: events.map(({ body, hash }, index) => ({ position: after + index + 1, hash, ...body })),
  };
}

/** Holds the counter row until the commit, which is what makes positions gapless and equal to commit order. */
export async function lockHead(tx: Sql): Promise<number> {
  const [head] = await tx.query<{ position: number }>('SELECT position FROM log_head FOR UPDATE');
  if (!head) throw new Error('The log has no head row');
  return head.position;
}

/** Checks each append on its own, under the counter's lock, so that a conflict refuses only its own command. */
export async function commitBatch(tx: Sql, batch: readonly SealedAppend[]): Promise<BatchOutcome[]> {
  const head = await lockHead(tx);
  const versions = await streamVersions(tx, batch);
  const receipts = await findReceipts(
    tx,
    batch.flatMap(({ append }) => (append.receipt ? [append.command] : [])),
  );
  const accepted: SealedAppend[] = [];
  let [position, written] = [head, 0];

  async function writeAccepted(): Promise<void> {
    const events = accepted.slice(written).flatMap((each) => each.events);
    written = accepted.length;
    await insertEvents(tx, position - events.length, events);
  }

  async function tryAppend(sealed: SealedAppend): Promise<BatchOutcome> {
    const { append, events } = sealed;
    const earlier = append.receipt && receipts.get(append.command);
    if (earlier) return { status: 'repeated', receipt: earlier };
    const moved = append.writes.find(({ stream, expected }) => versions.get(stream) !== expected.version);
    if (moved) return { status: 'conflict', stream: moved.stream };
    // What runs alongside may check the log, so it has to see the appends before it.
    if (append.alongside) await writeAccepted();
    const failure = await runAlongside(tx, append.alongside);
    if (failure) return failure;

    accepted.push(sealed);
    if (append.receipt) receipts.set(append.command, append.receipt);
    for (const { body } of events) versions.set(body.stream, body.version);
    position += events.length;
    return committed(events, position - events.length);
  }

  const outcomes: BatchOutcome[] = [];
  for (const sealed of batch) outcomes.push(await tryAppend(sealed));
  await writeAccepted();
  await insertReceipts(tx, accepted);
  for (const [writer, rows] of sharedRows(accepted)) await tx.query(prepared(`SELECT ${writer}($1)`), [rows]);
  return outcomes;
}
