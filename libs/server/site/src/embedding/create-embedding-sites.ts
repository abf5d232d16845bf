import { ForwardMigration } from '@scorebook/event-store';

export class CreateEmbeddingSites extends ForwardMigration {
  readonly name = 'CreateEmbeddingSites1799000000340';
  readonly statements = [`CREATE TABLE embedding_sites (origin text PRIMARY KEY)`];
}
