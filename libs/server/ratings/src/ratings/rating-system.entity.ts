import type { RatingSystemName } from '@scorebook/competition';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: the system that the club chose for a game. Without a row, the game's default applies. */
@Entity('rating_systems')
export class RatingSystemEntity {
  @PrimaryColumn('text') kind!: string;
  @Column('text') system!: RatingSystemName;
}
