import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '@scorebook/event-store';
import { siteRefusal } from '../refusals';
import { EmbeddingSiteEntity } from './embedding-site.entity';
import { originOf } from './origin';

/** Replaces the list of the sites that may embed a table. */
export class AllowEmbedding extends Command<void> {
  constructor(readonly addresses: readonly string[]) {
    super();
  }
}

@CommandHandler(AllowEmbedding)
export class AllowEmbeddingHandler implements ICommandHandler<AllowEmbedding> {
  constructor(private readonly database: Database) {}

  async execute({ addresses }: AllowEmbedding): Promise<void> {
    const origins = addresses.map((text, index) => {
      const origin = originOf(text);
      if (!origin) throw siteRefusal('bad-origin', { number: index + 1, text });
      return origin;
    });
    await this.database.transaction(async (tx) => {
      const sites = tx.repository(EmbeddingSiteEntity);
      await sites.deleteAll();
      for (const origin of new Set(origins)) await sites.upsert({ origin }, ['origin']);
    });
  }
}
