import { Entity, PrimaryColumn } from 'typeorm';

/** A site that may show the club's tables in a frame. */
@Entity('embedding_sites')
export class EmbeddingSiteEntity {
  @PrimaryColumn('text') origin!: string;
}
