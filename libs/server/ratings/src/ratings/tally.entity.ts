import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: how many results of each kind a member has in a pool. The pool of a speed has only `rated`. */
@Entity('tallies')
export class TallyEntity {
  @PrimaryColumn('text') player!: string;
  @PrimaryColumn('text') pool!: string;
  @Column('integer') won!: number;
  @Column('integer') drawn!: number;
  @Column('integer') lost!: number;
  @Column('integer') rated!: number;
}
