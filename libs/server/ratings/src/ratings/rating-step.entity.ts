import type { Career } from '@scorebook/competition';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: a player's career just after one rated result. */
@Entity('rating_steps')
export class RatingStepEntity {
  @PrimaryColumn('text') player!: string;
  @PrimaryColumn('text') pool!: string;
  @PrimaryColumn('text') turn!: string;
  @Column('simple-json') career!: Career;
}
