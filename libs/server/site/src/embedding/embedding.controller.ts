import { Controller, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type {
  EmbeddingSites,
  EmbedSubject,
  RatingEmbedQuery,
  SeasonEmbedQuery,
  SiteLook,
  TournamentEmbedQuery,
} from '@scorebook/contracts';
import { Route } from '@scorebook/server-kernel';
import type { FastifyReply } from 'fastify';
import { AllowEmbedding } from './allow-embedding.command';
import { Embeds } from './embeds';

const Reply = (): ParameterDecorator => Res({ passthrough: true });

@Controller()
export class EmbeddingController {
  constructor(
    private readonly commands: CommandBus,
    private readonly embeds: Embeds,
  ) {}

  @Route('GET /club/embedding')
  async sites(): Promise<EmbeddingSites> {
    return { origins: await this.embeds.origins() };
  }

  @Route('PUT /club/embedding')
  async allow({ origins }: EmbeddingSites): Promise<EmbeddingSites> {
    await this.commands.execute(new AllowEmbedding(origins));
    return this.sites();
  }

  @Route('GET /tournaments/{id}/embed')
  tournament(id: string, { table, ...look }: TournamentEmbedQuery, @Reply() reply: FastifyReply): Promise<string> {
    return this.send(reply, { type: 'tournament', id, table }, look);
  }

  @Route('GET /ratings/{kind}/{variant}/embed')
  ratings(
    kind: string,
    variant: string,
    { speed, ...look }: RatingEmbedQuery,
    @Reply() reply: FastifyReply,
  ): Promise<string> {
    return this.send(reply, { type: 'ratings', kind, variant, speed }, look);
  }

  @Route('GET /seasons/{id}/embed')
  season(id: string, { kind, category, ...look }: SeasonEmbedQuery, @Reply() reply: FastifyReply): Promise<string> {
    return this.send(reply, { type: 'season', id, kind, category }, look);
  }

  private async send(reply: FastifyReply, subject: EmbedSubject, look: SiteLook): Promise<string> {
    const { html, headers } = await this.embeds.show(subject, look);
    void reply.headers(headers);
    return html;
  }
}
