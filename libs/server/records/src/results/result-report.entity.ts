import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: a match whose reported result awaits confirmation. What was reported is read from its stream. */
@Entity('result_reports')
export class ResultReportEntity {
  @PrimaryColumn('text') id!: string;
  /** Of the report in the log. */
  @Column('bigint') position!: number;
  @Column('text') firstPlayer!: string;
  @Column('text') secondPlayer!: string;
}
