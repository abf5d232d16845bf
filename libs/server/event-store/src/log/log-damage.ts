import { hash as digest } from 'node:crypto';
import type { Database, Sql } from '../database/database';
import { codeOf, OperatorError } from '../operator-error';
import type { EventRow } from './events';

const BATCH_SIZE = 250;
/** A bad page, and a bad index. */
const CORRUPTION = ['XX001', 'XX002'];
const NOT_TEXT = '22021';

/** Nothing more may be recorded in such a log, since no backup could hold it. */
export class LogDamaged extends OperatorError {
  readonly foundAt = new Date().toISOString();

  /** The first event that is unreadable, missing or altered. */
  constructor(readonly position: number) {
    super(`The club's log is damaged at event ${position}.`, 'input');
  }
}

export function isCorruption(error: unknown): boolean {
  return CORRUPTION.includes(codeOf(error) ?? '');
}

export interface KeyedRow extends EventRow {
  readonly stream: string;
  readonly version: number;
}

export function readKeyedRows(sql: Sql, after: number, count: number): Promise<KeyedRow[]> {
  return sql.query(
    `SELECT position, stream, version, body, hash FROM events WHERE position > $1 AND position <= $2 ORDER BY position`,
    [after, after + count],
  );
}

/** Hashing here is several times as fast as in the embedded database. */
function isIntact({ stream, version, body, hash }: KeyedRow): boolean {
  return (
    hash === digest('sha256', body) && body.includes(`"stream":"${stream}"`) && body.endsWith(`"version":${version}}`)
  );
}

/** Looks each stream's part of the rows up in the index of streams. */
async function areFoundByStream(sql: Sql, rows: readonly KeyedRow[]): Promise<boolean> {
  const parts = new Map<string, { stream: string; low: number; high: number; positions: number[] }>();
  for (const { stream, version, position } of rows) {
    const part = parts.get(stream) ?? { stream, low: version, high: version, positions: [] };
    part.high = version;
    part.positions.push(position);
    parts.set(stream, part);
  }
  const strays = await sql.query(
    `SELECT FROM json_to_recordset($1) p (stream text, low integer, high integer, positions bigint[])
     WHERE positions <> ARRAY(SELECT position FROM events WHERE stream = p.stream AND version BETWEEN low AND high ORDER BY version)`,
    [JSON.stringify([...parts.values()])],
  );
  return strays.length === 0;
}

/** Each event must match its hash, and be found by its stream as well as by its position. */
export async function areSound(sql: Sql, rows: readonly KeyedRow[], count: number): Promise<boolean> {
  return rows.length === count && rows.every(isIntact) && areFoundByStream(sql, rows);
}

async function isSoundPiece(sql: Sql, after: number, count: number): Promise<boolean> {
  try {
    return await areSound(sql, await readKeyedRows(sql, after, count), count);
  } catch (error) {
    if (isCorruption(error) || codeOf(error) === NOT_TEXT) return false;
    throw error;
  }
}

/** Reads the log up to `head` in small pieces, and throws `LogDamaged` at the first fault. */
export async function requireSoundLog(database: Database, head: number, signal?: AbortSignal): Promise<void> {
  for (let after = 0; after < head && !signal?.aborted; after += BATCH_SIZE) {
    const count = Math.min(BATCH_SIZE, head - after);
    if (await isSoundPiece(database, after, count)) continue;
    for (let each = after; each < after + count; each++)
      if (!(await isSoundPiece(database, each, 1))) throw new LogDamaged(each + 1);
  }
}
