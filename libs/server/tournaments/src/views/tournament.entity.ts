import type { TournamentSummary } from '@scorebook/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A summary without names, which a projection may not hold. */
export type BareTournament = Omit<TournamentSummary, 'name' | 'winner' | 'congress'> & {
  readonly congress?: string;
  /** A person, also where a re-entry or a pair has won. */
  readonly winner: string | null;
  readonly winnersPartner?: string;
};

/** Projected: every tournament that is not discarded. */
@Entity('tournaments')
export class TournamentEntity {
  @PrimaryColumn('text') id!: string;
  /** Of its first event in the log, which gives the order of creation. */
  @Column({ type: 'bigint', update: false }) position!: number;
  /** The version of its stream that the row shows. */
  @Column('integer') version!: number;
  @Column('simple-json') summary!: BareTournament;
  /** The persons, and not their entries. */
  @Column('text', { array: true }) players!: readonly string[];
  /** When it next acts by itself, in milliseconds. */
  @Column('bigint', { nullable: true }) dueAt!: number | null;
}
