import { prepared, type Connections, type Sql } from '../database/database';
import { committed, writeSharedRows, type SealedAppend } from './commit-batch';
import type { AppendOutcome } from './events';

/** No append can change the outcome of another, and none has writes of its own that may fail. */
function areIndependent(batch: readonly SealedAppend[]): boolean {
  const [written, commands] = [new Set<string>(), new Set<string>()];
  for (const { append, events } of batch) {
    if (append.alongside || append.writes.some(({ stream }) => written.has(stream))) return false;
    if (append.receipt && commands.has(append.command)) return false;
    if (append.receipt) commands.add(append.command);
    for (const { body } of events) written.add(body.stream);
  }
  return true;
}

/** Gives the head that the events were put after, or null if nothing was written. */
async function appendIfUnmoved(sql: Sql, batch: readonly SealedAppend[]): Promise<number | null> {
  const writes = batch.flatMap(({ append }) => append.writes);
  const events = batch.flatMap((sealed) => sealed.events);
  const receipts = batch.flatMap(({ append: { command, receipt } }) => (receipt ? { command, ...receipt } : []));
  const [row] = await sql.query<{ head: number | null }>(
    prepared(`SELECT append_if_unmoved($1, $2, $3, $4, string_to_array($5, chr(10)), $6, $7) AS head`),
    [
      writes.map(({ stream }) => stream),
      writes.map(({ expected }) => expected.version),
      events.map(({ body }) => body.stream),
      events.map(({ body }) => body.version),
      // Canonical JSON has no line break, and an array would need each of its quotes escaped.
      events.map(({ text }) => text).join('\n'),
      events.map(({ hash }) => hash),
      receipts.length > 0 ? JSON.stringify(receipts) : null,
    ],
  );
  return row?.head ?? null;
}

/**
 * Nearly every batch can be accepted whole, which takes one statement. Gives null, with nothing written, for one whose
 * appends have to be checked one by one.
 */
export async function commitAtOnce(
  database: Connections,
  batch: readonly SealedAppend[],
): Promise<AppendOutcome[] | null> {
  if (!areIndependent(batch)) return null;
  const head = batch.some(({ append }) => append.rows?.length)
    ? await database.transaction(async (tx) => {
        const before = await appendIfUnmoved(tx, batch);
        if (before !== null) await writeSharedRows(tx, batch);
        return before;
      })
    : await appendIfUnmoved(database, batch);
  if (head === null) return null;
  let position = head;
  return batch.map(({ events }) => {
    position += events.length;
    return committed(events, position - events.length);
  });
}
