import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('import_fingerprints')
export class ImportFingerprintEntity {
  @PrimaryColumn('text') fingerprint!: string;
  @Column('text', { nullable: true }) nameless!: string | null;
  @Column('text') matchId!: string;
  @Column('text', { array: true }) subjects!: readonly string[];
}
