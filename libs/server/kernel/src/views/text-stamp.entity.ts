import { Entity, PrimaryColumn } from 'typeorm';

/**
 * One row, which triggers renew in any transaction that changes or deletes a name or a text. Those are outside the log, so
 * no version shows it. It is random and not a count, which a restore would start again.
 */
@Entity('text_stamp')
export class TextStampEntity {
  @PrimaryColumn('text') stamp!: string;
}
