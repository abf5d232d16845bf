import type { ReviewFault } from '@scorebook/contracts';
import type { Analysis } from '@scorebook/review';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The latest request for a review of a match. It waits or runs until it has an analysis or a fault. */
@Entity('reviews')
export class ReviewEntity {
  @PrimaryColumn('text') matchId!: string;
  @Column('text') kind!: string;
  @Column('text') record!: string;
  @Column('text') requestedBy!: string;
  /** Set where all of a tournament's games were asked for. Such a job gives way to the others, and counts in no limit. */
  @Column('text', { nullable: true }) tournament!: string | null;
  @Column('timestamptz') requestedAt!: Date;
  @Column('integer') attempts!: number;
  @Column('text', { nullable: true }) lease!: string | null;
  @Column('timestamptz') leasedUntil!: Date;
  @Column('integer') progress!: number;
  @Column('jsonb', { nullable: true }) analysis!: Analysis | null;
  @Column('text', { nullable: true }) fault!: ReviewFault | null;
}
