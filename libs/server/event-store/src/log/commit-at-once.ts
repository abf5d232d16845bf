import { prepared, type Sql } from '../database/database';
import { committed, sharedRows, type SealedAppend } from './commit-batch';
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
  const shared = sharedRows(batch);
  const calls = [...shared.keys()].map(
    (writer, index) => `, CASE WHEN head IS NOT NULL THEN ${writer}($${8 + index}) END`,
  );
  const [row] = await sql.query<{ head: number | null }>(
    prepared(
      `SELECT head${calls.join('')} FROM append_if_unmoved($1, $2, $3, $4, string_to_array($5, chr(10)), $6, $7) head`,
    ),
    [
      writes.map(({ stream }) => stream),
      writes.map(({ expected }) => expected.version),
      events.map(({ body }) => body.stream),
      events.map(({ body }) => body.version),
      // Canonical JSON has no line break, and an array would need each of its quotes escaped.
      events.map(({ text }) => text).join('\n'),
      events.map(({ hash }) => hash),
      receipts.length > 0 ? JSON.stringify(receipts) : null,
      ...shared.values(),
    ],
  );
  return row?.head ?? null;
}

/**
 * Nearly every batch can be accepted whole, which takes one statement. Gives null, with nothing written, for one whose
 * appends have to be checked one by one.
 */
export async function commitAtOnce(sql: Sql, batch: readonly SealedAppend[]): Promise<AppendOutcome[] | null> {
  if (!areIndependent(batch)) return null;
  const head = await appendIfUnmoved(sql, batch);
  if (head === null) return null;
  let position = head;
  return batch.map(({ events }) => {
    position += events.length;
    return committed(events, position - events.length);
  });
}
