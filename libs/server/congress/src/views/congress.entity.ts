import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: every event with sections that is not dissolved. */
@Entity('congresses')
export class CongressEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') lastDay!: string;
}
