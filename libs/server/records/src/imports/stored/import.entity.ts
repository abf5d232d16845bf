import type { ImportState } from '@scorebook/records';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: every import, undone or not. */
@Entity('imports')
export class ImportEntity {
  @PrimaryColumn('text') id!: string;
  /** Of its first event in the log, which gives the order of the list. */
  @Column({ type: 'bigint', update: false }) position!: number;
  @Column('simple-json') state!: ImportState;
}
