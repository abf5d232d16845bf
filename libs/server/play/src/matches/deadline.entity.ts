import { Column, Entity, PrimaryColumn } from 'typeorm';

/** When a match's running clock runs out. Times are `steadyClock` milliseconds. */
@Entity('deadlines')
export class DeadlineEntity {
  @PrimaryColumn('text') matchId!: string;
  @Column('bigint') dueAt!: number;
  /** The end of the last outage for which the clock got its time back, or 0. */
  @Column('bigint') excusedUntil!: number;
}
