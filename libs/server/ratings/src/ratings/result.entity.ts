import type { Speed } from '@scorebook/domain';
import type { BySeat, Seat } from '@scorebook/games-core';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: a match that was won, drawn or lost. */
@Entity('results')
export class ResultEntity {
  @PrimaryColumn('text') id!: string;
  /** A `poolKey`: the game and variant, which have ratings of their own. */
  @Column('text') pool!: string;
  /** Its place in the order of play, from `turnAt`. */
  @Column('text') turn!: string;
  /** The players' ids after any merges. */
  @Column('text') firstPlayer!: string;
  @Column('text') secondPlayer!: string;
  @Column('integer', { nullable: true }) winner!: Seat | null;
  @Column('integer') length!: number;
  /** From its time control or, without one, as stated for its tournament. */
  @Column('text', { nullable: true }) speed!: Speed | null;
  /** It has a time control on record. */
  @Column('boolean') timed!: boolean;
  /** It would be rated if it had a year and both players were members. */
  @Column('boolean') ratable!: boolean;
  @Column('boolean') rated!: boolean;
  @Column('text', { nullable: true }) tournament!: string | null;
  /** The game's own statistics for each seat, such as gammons won. */
  @Column('simple-json', { nullable: true }) figures!: BySeat<Readonly<Record<string, number>>> | null;
}
