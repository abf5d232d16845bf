import type { Details } from '@scorebook/domain';
import { Column, Entity, PrimaryColumn, VirtualColumn } from 'typeorm';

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

  /** Read from `member_details`. An id that was merged away has the survivor's. */
  @VirtualColumn('simple-json', {
    query: (person) => `SELECT details FROM member_details WHERE id = coalesce(${person}.merged_into, ${person}.id)`,
  })
  readonly details!: Partial<Details> | null;
}
