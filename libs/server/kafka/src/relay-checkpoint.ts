import type { Sql } from '@scorebook/event-store';
import type { Mark } from './marks';

export const RELAY = 'relay';

/** How far the log of one epoch has been published to one topic. */
export interface Checkpoint {
  readonly topic: string;
  readonly epoch: string;
  readonly position: number;
  /** By partition. Null until the relay has seen the topic. */
  readonly marks: readonly Mark[] | null;
}

/** A new epoch, or a topic of another name, starts from nothing. */
export async function readCheckpoint(sql: Sql, topic: string): Promise<Checkpoint> {
  const [saved] = await sql.query<Checkpoint>(
    `SELECT topic, epoch, r.position, marks FROM relay_checkpoints r JOIN log_head USING (epoch)
     WHERE name = $1 AND topic = $2`,
    [RELAY, topic],
  );
  if (saved) return saved;
  await sql.query(
    `INSERT INTO relay_checkpoints (name, topic, epoch, position) SELECT $1, $2, epoch, 0 FROM log_head
     ON CONFLICT (name) DO UPDATE SET topic = $2, epoch = excluded.epoch, position = 0, marks = NULL`,
    [RELAY, topic],
  );
  return readCheckpoint(sql, topic);
}

/** Does nothing if another worker has moved it since `from` was read. */
export async function moveCheckpoint(
  sql: Sql,
  from: Checkpoint,
  position: number,
  marks: readonly Mark[],
): Promise<void> {
  const [before, after] = [from.marks, marks].map((each) => each && JSON.stringify(each));
  await sql.query(
    `UPDATE relay_checkpoints SET position = $6, marks = $7
     WHERE name = $1 AND topic = $2 AND epoch = $3 AND position = $4 AND marks IS NOT DISTINCT FROM $5`,
    [RELAY, from.topic, from.epoch, from.position, before, position, after],
  );
}
