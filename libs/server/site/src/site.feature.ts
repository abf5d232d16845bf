import type { Feature } from '@scorebook/server-kernel';
import { CreateEmbeddingSites } from './embedding/create-embedding-sites';
import { EmbeddingSiteEntity } from './embedding/embedding-site.entity';
import { siteMessages } from './messages';
import { SiteModule } from './site.module';

/** The club's public pages as static files, and its tables in other sites' frames. */
export const siteFeature: Feature = {
  name: 'site',
  modules: [SiteModule],
  messages: siteMessages,
  tables: [{ entity: EmbeddingSiteEntity, personalData: 'none', backup: true }],
  migrations: [CreateEmbeddingSites],
};
