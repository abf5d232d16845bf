import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: an id that was merged away, and the member whom it now means. */
@Entity('aliases')
export class AliasEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') member!: string;
}
