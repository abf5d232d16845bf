import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('passwords')
export class PasswordEntity {
  @PrimaryColumn('text') memberId!: string;
  @Column('text') username!: string;
  /** The digest of the folded user name. */
  @Column('text') usernameKey!: string;
  @Column('text') hash!: string;
}
