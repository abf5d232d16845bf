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
  @Column('timestamptz') requestedAt!: Date;
  @Column('integer') attempts!: number;
  @Column('text', { nullable: true }) lease!: string | null;
  @Column('timestamptz') leasedUntil!: Date;
  @Column('integer') progress!: number;
  @Column('jsonb', { nullable: true }) analysis!: Analysis | null;
  @Column('text', { nullable: true }) fault!: ReviewFault | null;
}
