import { prepared, type Sql } from '../database/database';

export interface Checkpoints {
  readonly head: number;
  /** Of each projection and process manager, by name. */
  readonly reached: Readonly<Record<string, number>>;
}

export async function readCheckpoints(sql: Sql): Promise<Checkpoints> {
  const [row] = await sql.query<Checkpoints>(
    prepared(`SELECT position AS head, (SELECT coalesce(json_object_agg(name, c.position), '{}') FROM (
       SELECT name, position FROM process_checkpoints UNION ALL SELECT name, position FROM projection_checkpoints) c
     ) AS reached FROM log_head`),
  );
  if (!row) throw new Error('The log has no head row');
  return row;
}
