import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The server's seeds for a match. They stay out of the log until the match ends, since they predict its rolls. */
@Entity('dice_seeds')
export class DiceSeedsEntity {
  @PrimaryColumn('text') matchId!: string;
  /** One for each commitment, oldest first. */
  @Column('text', { array: true }) seeds!: readonly string[];
  /** The log's epoch when the last seed was made; a restore starts a new epoch. Null once the seeds are revealed. */
  @Column('text', { nullable: true }) epoch!: string | null;
  /** The last seed may be in a backup made by 0.1.0, which did not leave seeds out. */
  @Column('boolean') backedUp!: boolean;
}
