import type { Feature } from '@scorebook/server-kernel';
import { CreateLineUps } from './create-line-ups';
import { SealedLineUpEntity } from './sealed-line-up.entity';
import { TeamsModule } from './teams.module';

/** Squads, line-ups, awards and penalties. */
export const teamsFeature: Feature = {
  name: 'teams',
  modules: [TeamsModule],
  // Not backed up, since whoever takes a backup may be the other captain.
  tables: [{ entity: SealedLineUpEntity, personalData: 'none' }],
  migrations: [CreateLineUps],
};
