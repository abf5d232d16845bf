import { OperatorError, type ArchiveHeader, type Sql } from '@scorebook/event-store';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('restores')
export class RestoreEntity {
  @PrimaryColumn('text') restoredAt!: string;
  @Column('text') takenAt!: string;
  /** How many events the backup had. */
  @Column('bigint') size!: number;
}

/** Without this, a witness who saw later events could only conclude that the log was rewritten. */
export async function declareRestore(tx: Sql, { events, createdAt }: ArchiveHeader): Promise<void> {
  const takenAt: string | null = new Date(createdAt).toJSON();
  if (!takenAt)
    throw new OperatorError('Line 1 of the backup does not say when it was taken. Use another backup.', 'input');
  await tx.repository(RestoreEntity).insertMany([{ restoredAt: new Date().toISOString(), takenAt, size: events }]);
}
