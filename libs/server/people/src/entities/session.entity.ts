import type { SignIn } from '@scorebook/server-kernel';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sessions')
export class SessionEntity {
  @PrimaryColumn('text') digest!: string;
  @Column('text') memberId!: string;
  @Column('text') method!: SignIn['method'];
  @Column('timestamptz') expiresAt!: Date;
}
