import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('signing_key')
export class SigningKeyEntity {
  @PrimaryColumn('boolean') onlyRow!: boolean;
  @Column('text') secret!: string;
}
