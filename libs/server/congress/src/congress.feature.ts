import { congressMessages } from '@scorebook/congress';
import type { Feature } from '@scorebook/server-kernel';
import { CongressModule } from './congress.module';
import { CongressEntity } from './views/congress.entity';
import { congressesProjection } from './views/congresses.projection';
import { CreateCongresses } from './views/create-congresses';

/** Events with sections, and their entries. */
export const congressFeature: Feature = {
  name: 'congress',
  modules: [CongressModule],
  messages: congressMessages,
  tables: [{ entity: CongressEntity, personalData: 'none' }],
  migrations: [CreateCongresses],
  projections: [congressesProjection],
};
