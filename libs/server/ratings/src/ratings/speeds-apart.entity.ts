import { Entity, PrimaryColumn } from 'typeorm';

/** Projected: a game in which the club keeps a rating list for each speed. */
@Entity('speeds_apart')
export class SpeedsApartEntity {
  @PrimaryColumn('text') kind!: string;
}
