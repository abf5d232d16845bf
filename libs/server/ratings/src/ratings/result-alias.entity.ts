import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: an id that was merged away. Unlike the people's `aliases`, this is always in step with `results`. */
@Entity('result_aliases')
export class ResultAliasEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') member!: string;
}
