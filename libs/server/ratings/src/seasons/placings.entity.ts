import type { Placing } from '@scorebook/competition';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: what a season needs to know of a tournament. */
@Entity('placings')
export class PlacingsEntity {
  @PrimaryColumn('text') tournament!: string;
  /** Of its first event in the log, which gives the order of creation. */
  @Column({ type: 'bigint', update: false }) position!: number;
  @Column('text') kind!: string;
  /** The day it was held. Empty where it has none of its own. */
  @Column('text') day!: string;
  /** Null until it finishes, and while it is cancelled. */
  @Column('simple-json', { nullable: true }) placings!: readonly Placing[] | null;
  @Column('boolean') cancelled!: boolean;
}
