import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A member or a guest. */
@Entity('people')
export class PersonEntity {
  @PrimaryColumn('text') id!: string;
  /** Always the public name, so that no join can give a junior's away. */
  @Column('text') name!: string;
  /** The `nameKey` of `name`. */
  @Column('text') publicKey!: string;
  @Column('text') fullName!: string;
  /** The `nameKey` of `fullName`. A merged id keeps its own, for matching files. */
  @Column('text') nameKey!: string;
  @Column('text', { nullable: true }) mergedInto!: string | null;
}
