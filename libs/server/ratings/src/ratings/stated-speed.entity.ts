import type { Speed } from '@scorebook/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: the speed that an official gave for a tournament without a time control. */
@Entity('stated_speeds')
export class StatedSpeedEntity {
  @PrimaryColumn('text') tournament!: string;
  @Column('text') speed!: Speed;
}
