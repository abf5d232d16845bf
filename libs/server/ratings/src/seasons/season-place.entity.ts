import type { SeasonPlace } from '@scorebook/contracts';
import { Entity, PrimaryColumn } from 'typeorm';

export type BarePlace = Omit<SeasonPlace, 'season'>;

/** Projected: a player's place on one of a season's published lists. The table has no key, so the whole row stands for one. */
@Entity('season_places')
export class SeasonPlaceEntity {
  @PrimaryColumn('text') season!: string;
  @PrimaryColumn('text') player!: string;
  @PrimaryColumn('simple-json') place!: BarePlace;
}
