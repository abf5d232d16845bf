import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An official has said that a file's `spelling` means the person, or that the `other` is someone else. */
@Entity('identity_choices')
export class IdentityChoiceEntity {
  @PrimaryColumn('text') key!: string;
  @Column('text') person!: string;
  @Column('text', { nullable: true }) spelling!: string | null;
  @Column('text', { nullable: true }) other!: string | null;
  @Column('text', { nullable: true }) importId!: string | null;
  @Column('text') madeAt!: string;
}
