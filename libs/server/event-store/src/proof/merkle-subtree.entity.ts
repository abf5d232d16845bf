import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('merkle_subtrees')
export class MerkleSubtreeEntity {
  /** As `spanName` gives it. */
  @PrimaryColumn('text') span!: string;
  @Column('text') hash!: string;
}
