import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('personal_links')
export class PersonalLinkEntity {
  @PrimaryColumn('text') memberId!: string;
  @Column('text') digest!: string;
}
