import { messageOf, type ArchiveHeader, type Sql } from '@scorebook/event-store';
import { LastExportEntity } from './last-export.entity';

export interface Taken {
  readonly at: string;
  readonly position: number;
}

/** The archive is good whether or not this succeeds, and a full disk is just when one is needed. */
export async function noteExport(sql: Sql, { createdAt, events }: ArchiveHeader): Promise<void> {
  await sql
    .repository(LastExportEntity)
    .upsert({ onlyRow: true, takenAt: new Date(createdAt), position: events }, ['onlyRow'])
    .catch((error: unknown) => console.warn(`The time of this backup could not be noted: ${messageOf(error)}`));
}

export async function lastExport(sql: Sql): Promise<Taken | undefined> {
  const [row] = await sql.repository(LastExportEntity).find();
  return row && { at: row.takenAt.toISOString(), position: row.position };
}
