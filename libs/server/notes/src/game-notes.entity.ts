import type { Notes } from '@scorebook/study';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One member's notes on one game of a match. */
@Entity('game_notes')
export class GameNotesEntity {
  @PrimaryColumn('text') matchId!: string;
  @PrimaryColumn('integer') game!: number;
  @PrimaryColumn('text') author!: string;
  /** The match's, whom the comments may name. */
  @Column('text', { array: true }) players!: readonly string[];
  @Column('boolean') shared!: boolean;
  @Column('integer') revision!: number;
  @Column('integer') size!: number;
  @Column('text') savedAt!: string;
  @Column('simple-json') notes!: Notes;
}
