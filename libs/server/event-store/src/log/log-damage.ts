import type { Database, Sql } from '../database/database';
import { codeOf, OperatorError } from '../operator-error';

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

/** Each event must match its hash, and be found by its stream as well as by its position. */
async function areSound(sql: Sql, after: number, count: number): Promise<boolean> {
  try {
    const [row] = await sql.query<{ sound: number }>(
      `SELECT count(*) AS sound FROM events e WHERE position > $1 AND position <= $2
         AND hash = encode(sha256(convert_to(body, 'UTF8')), 'hex')
         AND strpos(body, '"stream":"' || stream || '"') > 0 AND body LIKE '%"version":' || version || '}'
         AND position = (SELECT position FROM events WHERE stream = e.stream AND version = e.version)`,
      [after, after + count],
    );
    return row?.sound === count;
  } catch (error) {
    if (isCorruption(error) || codeOf(error) === NOT_TEXT) return false;
    throw error;
  }
}

/** Reads the log up to `head` in small pieces, and throws `LogDamaged` at the first fault. */
export async function requireSoundLog(database: Database, head: number, signal?: AbortSignal): Promise<void> {
  for (let after = 0; after < head && !signal?.aborted; after += BATCH_SIZE) {
    const count = Math.min(BATCH_SIZE, head - after);
    if (await areSound(database, after, count)) continue;
    for (let each = after; each < after + count; each++)
      if (!(await areSound(database, each, 1))) throw new LogDamaged(each + 1);
  }
}
