import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('texts')
export class TextEntity {
  @PrimaryColumn('text') key!: string;
  /** The people whose erasure deletes it. */
  @Column('text', { array: true }) subjects!: readonly string[];
  /** JSON of any shape. */
  @Column('text') value!: string;
}
