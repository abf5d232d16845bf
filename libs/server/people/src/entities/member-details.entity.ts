import type { Details } from '@scorebook/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Guests have a row too, where a file gave their birth date or id. */
@Entity('member_details')
export class MemberDetailsEntity {
  @PrimaryColumn('text') id!: string;
  @Column('simple-json') details!: Partial<Details>;
}
