import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row: when players could last reach the club, in `steadyClock` milliseconds. */
@Entity('heartbeat')
export class HeartbeatEntity {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  @Column('bigint') aliveAt!: number;
}
