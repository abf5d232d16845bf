import type { RollCounts } from '@scorebook/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: how often a player had each roll in a match. */
@Entity('roll_counts')
export class RollCountsEntity {
  @PrimaryColumn('text') matchId!: string;
  @PrimaryColumn('text') player!: string;
  /** Whether the server rolled, or a file or a score sheet reported the dice. */
  @PrimaryColumn('text') source!: keyof RollCounts;
  /** In the order of `ALL_ROLLS`. */
  @Column('integer', { array: true }) counts!: readonly number[];
}
