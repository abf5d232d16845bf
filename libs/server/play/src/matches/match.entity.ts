import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { BareSummary } from './match-summaries';

/** Projected: every match that is not cancelled. */
@Entity('matches')
export class MatchEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: string;
  @Column('text') variant!: string;
  @Column('text') phase!: BareSummary['phase'];
  @Column('text', { nullable: true }) outcome!: 'first' | 'second' | 'drawn' | 'unfinished' | null;
  /** The ids as they were recorded, so one may have been merged or erased since. */
  @Column('text') firstPlayer!: string;
  @Column('text') secondPlayer!: string;
  @Column('text', { nullable: true }) tournament!: string | null;
  @Column('boolean') begun!: boolean;
  /** The `sortKeyOf` its date. */
  @Column('text') playedOn!: string;
  /** Of its latest event in the log. */
  @Column('bigint') position!: number;
  @Column('simple-json') summary!: BareSummary;
}
