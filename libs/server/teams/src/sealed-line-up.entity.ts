import type { LineUp } from '@scorebook/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A line-up that waits for the other team's. The log has only its hash. */
@Entity('sealed_line_ups')
export class SealedLineUpEntity {
  @PrimaryColumn('text') commitment!: string;
  @Column('text') tournament!: string;
  @Column('simple-json') players!: LineUp;
  @Column('text') salt!: string;
}
