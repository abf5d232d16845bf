import { Entity, PrimaryColumn } from 'typeorm';

@Entity('setup_links')
export class SetupLinkEntity {
  @PrimaryColumn('text') digest!: string;
}
