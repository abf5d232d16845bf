import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The latest backup that is known to have left the club's disk. */
@Entity('last_copy')
export class LastCopyEntity {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  @Column('timestamptz') takenAt!: Date;
  @Column('bigint') position!: number;
}
