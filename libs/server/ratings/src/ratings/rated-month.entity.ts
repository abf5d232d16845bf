import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: what shows whether a month's rated results have changed, without reading them. */
@Entity('rated_months')
export class RatedMonthEntity {
  @PrimaryColumn('text') pool!: string;
  /** From `monthOfTurn`. */
  @PrimaryColumn('text') month!: string;
  @Column('integer') results!: number;
  /** The XOR of the results' hashes, so it does not depend on the order in which they came and went. */
  @Column('bigint') checksum!: number;
}
