import type { MailTopic } from '@scorebook/contracts';
import type { Language } from '@scorebook/messages';
import { Column, Entity, IsNull, PrimaryColumn, Raw, type FindOptionsWhere } from 'typeorm';

@Entity('mail_choices')
export class MailChoiceEntity {
  @PrimaryColumn('text') memberId!: string;
  @Column('text') address!: string;
  @Column('text', { array: true }) topics!: MailTopic[];
  @Column('text') language!: Language;
  /** Of the code that was sent to the address. Null once the address is confirmed. */
  @Column('text', { nullable: true }) codeDigest!: string | null;
  /** When the code was sent, or else when the member last asked for more. Nothing earlier is news. */
  @Column('timestamptz') since!: Date;
}

export const SUBSCRIBED: FindOptionsWhere<MailChoiceEntity> = {
  codeDigest: IsNull(),
  topics: Raw((topics) => `cardinality(${topics}) > 0`),
};
