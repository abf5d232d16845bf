import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Where an admin has said that a game's engine is. */
@Entity('engine_paths')
export class EnginePathEntity {
  @PrimaryColumn('text') kind!: string;
  @Column('text') path!: string;
}
