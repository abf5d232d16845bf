import type { Role } from '@scorebook/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Projected: those who are on the roster now. */
@Entity('members')
export class MemberEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') role!: Role;
  /** Of their first event, which gives the order of joining. */
  @Column({ type: 'bigint', update: false }) position!: number;
}
