import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A rate limit's counter. */
@Entity('sign_in_attempts')
export class SignInAttemptEntity {
  /** The digest of what is limited, such as an address. */
  @PrimaryColumn('text') key!: string;
  @Column('integer') attempts!: number;
  @Column('timestamptz') resetsAt!: Date;
}
