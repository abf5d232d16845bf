import type { MatchEntry } from '@scorebook/explorer';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: the openings of a match's finished games. */
@Entity('openings')
export class OpeningEntity {
  @PrimaryColumn('text') matchId!: string;
  /** Of the latest event in the log that could change the entry. */
  @Column('bigint') position!: number;
  /** Null where the match does not count. The row stays, to tell the servers that hold an earlier entry. */
  @Column('simple-json', { nullable: true }) entry!: MatchEntry | null;
}
