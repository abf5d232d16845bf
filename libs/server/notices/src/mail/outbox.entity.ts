import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A piece of news for one member. It holds no text: a message is written when it is sent. */
@Entity('mail_outbox')
export class OutboxEntity {
  @PrimaryColumn('text') memberId!: string;
  @PrimaryColumn('text') key!: string;
  /** `old` was no longer news when it was found. */
  @Column('text') status!: 'waiting' | 'sent' | 'refused' | 'old';
  @Column('integer') attempts!: number;
  @Column('timestamptz') queuedAt!: Date;
  /** Of the next attempt, after one has failed. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  /** A worker is sending it. If that one dies, another may try after this. */
  @Column('timestamptz', { nullable: true }) claimedUntil!: Date | null;
}
