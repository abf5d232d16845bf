import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { BareEntry } from './bare-entry';

/** Projected: an event that the audit trail shows. */
@Entity('trail')
export class TrailEntryEntity {
  /** Of the event in the log. */
  @PrimaryColumn('bigint') position!: number;
  /** Who may see it, from `audienceOf`. */
  @Column('text') audience!: string;
  @Column('text') author!: string;
  @Column('text', { nullable: true }) tournament!: string | null;
  @Column('text', { nullable: true }) fixture!: string | null;
  /** It happens for every board of a round, so only the trail of one fixture or player shows it. */
  @Column('boolean') routine!: boolean;
  @Column('simple-json') entry!: BareEntry;
}
