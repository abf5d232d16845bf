import { messageOf, type ArchiveHeader, type Sql } from '@scorebook/event-store';

export interface Taken {
  readonly at: string;
  readonly position: number;
}

/** The archive is good whether or not this succeeds, and a full disk is just when one is needed. */
export async function noteExport(sql: Sql, { createdAt, events }: ArchiveHeader): Promise<void> {
  await sql
    .query(
      `INSERT INTO last_export (taken_at, position) VALUES ($1, $2)
       ON CONFLICT (only_row) DO UPDATE SET taken_at = $1, position = $2`,
      [createdAt, events],
    )
    .catch((error: unknown) => console.warn(`The time of this backup could not be noted: ${messageOf(error)}`));
}

export async function lastExport(sql: Sql): Promise<Taken | undefined> {
  const [row] = await sql.query<{ taken_at: Date; position: number }>(`SELECT taken_at, position FROM last_export`);
  return row && { at: row.taken_at.toISOString(), position: row.position };
}
