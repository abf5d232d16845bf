import type { Language } from '@scorebook/messages';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('calendars')
export class CalendarEntity {
  @PrimaryColumn('text') memberId!: string;
  /** Of the secret in its address. */
  @Column('text') digest!: string;
  @Column('text') language!: Language;
}
