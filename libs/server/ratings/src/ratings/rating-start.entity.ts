import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: an outside rating that a member starts from. */
@Entity('rating_starts')
export class RatingStartEntity {
  @PrimaryColumn('text') player!: string;
  @PrimaryColumn('text') pool!: string;
  @Column('integer') rating!: number;
  @Column('boolean') provisional!: boolean;
}
