import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The Event tag of an imported match's file. */
@Entity('file_events')
export class FileEventEntity {
  @PrimaryColumn('text') matchId!: string;
  @Column('text') event!: string;
  @Column('text', { array: true }) subjects!: readonly string[];
}
