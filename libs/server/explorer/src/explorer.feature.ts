import type { Feature } from '@scorebook/server-kernel';
import { CreateOpenings } from './create-openings';
import { ExplorerModule } from './explorer.module';
import { explorerProjection } from './explorer.projection';
import { OpeningEntity } from './opening.entity';
import { Openings } from './openings';

/** What was played from each position in the club's finished games. */
export const explorerFeature: Feature = {
  name: 'explorer',
  modules: [ExplorerModule],
  tables: [{ entity: OpeningEntity, personalData: 'none' }],
  migrations: [CreateOpenings],
  projections: [explorerProjection],
  jobs: [Openings],
};
