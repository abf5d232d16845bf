import type { SeasonSummary } from '@scorebook/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export type BareSeason = Omit<SeasonSummary, 'name'>;

/** Projected: every season that is not discarded. */
@Entity('seasons')
export class SeasonEntity {
  @PrimaryColumn('text') id!: string;
  /** Of its first event in the log, which gives the order of creation. */
  @Column({ type: 'bigint', update: false }) position!: number;
  @Column('simple-json') summary!: BareSeason;
  /** The tournaments that count in the latest revision of any of its published lists. */
  @Column('text', { array: true }) publishedTournaments!: readonly string[];
}
