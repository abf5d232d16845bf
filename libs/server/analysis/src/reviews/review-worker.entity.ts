import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('review_workers')
export class ReviewWorkerEntity {
  @PrimaryColumn('text') id!: string;
  /** The games that it has engines for. */
  @Column('text', { array: true }) kinds!: readonly string[];
  @Column('timestamptz') expiresAt!: Date;
}
