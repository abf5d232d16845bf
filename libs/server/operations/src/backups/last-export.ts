import { messageOf, type ArchiveHeader, type Sql } from '@scorebook/event-store';
import { LastCopyEntity } from './last-copy.entity';
import { LastExportEntity } from './last-export.entity';

export interface Taken {
  readonly at: string;
  readonly position: number;
}

type Note = typeof LastExportEntity | typeof LastCopyEntity;

/** The archive is good whether or not this succeeds, and a full disk is just when one is needed. */
async function note(sql: Sql, entity: Note, { at, position }: Taken): Promise<void> {
  await sql
    .repository(entity)
    .upsert({ onlyRow: true, takenAt: new Date(at), position }, ['onlyRow'])
    .catch((error: unknown) => console.warn(`The time of this backup could not be noted: ${messageOf(error)}`));
}

async function noted(sql: Sql, entity: Note): Promise<Taken | undefined> {
  const [row] = await sql.repository(entity).find();
  return row && { at: row.takenAt.toISOString(), position: row.position };
}

export async function noteExport(sql: Sql, { createdAt, events }: ArchiveHeader, leftDisk: boolean): Promise<void> {
  const taken = { at: createdAt, position: events };
  await note(sql, LastExportEntity, taken);
  if (leftDisk) await noteCopy(sql, taken);
}

export function lastExport(sql: Sql): Promise<Taken | undefined> {
  return noted(sql, LastExportEntity);
}

export async function noteCopy(sql: Sql, taken: Taken): Promise<void> {
  const earlier = await lastCopy(sql);
  if (!earlier || (earlier.position <= taken.position && earlier.at !== taken.at))
    await note(sql, LastCopyEntity, taken);
}

export function lastCopy(sql: Sql): Promise<Taken | undefined> {
  return noted(sql, LastCopyEntity);
}
