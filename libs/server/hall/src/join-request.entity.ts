import type { Role } from '@scorebook/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('join_requests')
export class JoinRequestEntity {
  @PrimaryColumn('text') id!: string;
  @Column('text') digest!: string;
  @Column('text') code!: string;
  @Column('text') status!: 'waiting' | 'approved' | 'declined';
  /** Kept only while the request waits. */
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) memberId!: string | null;
  /** The member's role when the request was approved. */
  @Column('text', { nullable: true }) role!: Role | null;
  @Column('timestamptz') askedAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}
