import type { MailFault, MailServerChange } from '@scorebook/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export const THE_SERVER = { id: 1 };

/** It has one row while the club sends mail. */
@Entity('mail_server')
export class MailServerEntity {
  @PrimaryColumn('integer') id!: number;
  @Column('text') host!: string;
  @Column('integer') port!: number;
  @Column('text') security!: MailServerChange['security'];
  @Column('text', { nullable: true }) username!: string | null;
  @Column('text', { nullable: true }) password!: string | null;
  @Column('text') sender!: string;
  @Column('text', { nullable: true }) clubUrl!: string | null;
  /** When mail was switched on. Nothing earlier is news. */
  @Column({ type: 'timestamptz', update: false }) since!: Date;
  @Column('timestamptz') changedAt!: Date;
  @Column('timestamptz', { nullable: true }) attemptedAt!: Date | null;
  /** Of that attempt. The server's own words are not kept, since they may name a member's address. */
  @Column('text', { nullable: true }) fault!: MailFault | null;
}
