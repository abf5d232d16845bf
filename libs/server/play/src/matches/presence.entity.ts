import type { Seat } from '@scorebook/games-core';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** When a player's page last reported, in `steadyClock` milliseconds. */
@Entity('presence')
export class PresenceEntity {
  @PrimaryColumn('text') matchId!: string;
  @PrimaryColumn('integer') seat!: Seat;
  @Column('bigint') seenAt!: number;
}
