import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The latest archive that was taken away, by download or by `export`. Scheduled ones are known by their files. */
@Entity('last_export')
export class LastExportEntity {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  @Column('timestamptz') takenAt!: Date;
  @Column('bigint') position!: number;
}
