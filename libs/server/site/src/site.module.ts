import { Module } from '@nestjs/common';
import { IdentityModule } from '@scorebook/server-people';
import { AllowEmbeddingHandler } from './embedding/allow-embedding.command';
import { EmbeddingController } from './embedding/embedding.controller';
import { Embeds } from './embedding/embeds';
import { Maker } from './making/maker';
import { Sites } from './making/sites';
import { Visitor } from './making/visitor';
import { SiteController } from './site.controller';

@Module({
  imports: [IdentityModule],
  controllers: [EmbeddingController, SiteController],
  providers: [AllowEmbeddingHandler, Embeds, Maker, Sites, Visitor],
})
export class SiteModule {}
