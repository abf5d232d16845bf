import { Entity, PrimaryColumn } from 'typeorm';

/** Projected: a person whom an entry of the trail names. */
@Entity('trail_players')
export class TrailPlayerEntity {
  @PrimaryColumn('text') player!: string;
  @PrimaryColumn('bigint') position!: number;
}
