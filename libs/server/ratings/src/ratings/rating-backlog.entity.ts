import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: a pool whose results must be rated again, from this turn on. */
@Entity('rating_backlog')
export class RatingBacklogEntity {
  @PrimaryColumn('text') pool!: string;
  @Column('text') turn!: string;
}
