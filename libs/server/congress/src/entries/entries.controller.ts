import { Controller, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  CongressEntries,
  EntryFileQuery,
  EntryPreview,
  EntryRemoval,
  EntryReport,
  NewCongressEntry,
  PlacedEntry,
  RatingsRenewed,
  SectionChoice,
} from '@scorebook/contracts';
import { holds } from '@scorebook/domain';
import type { Wording } from '@scorebook/messages';
import {
  AcceptLanguage,
  Context,
  CurrentCaller,
  Route,
  type Caller,
  type CommandContext,
} from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import type { FastifyRequest } from 'fastify';
import { AddEntry, ChooseSection, RemoveEntry, RenewRatings } from './entry.commands';
import { ImportEntries, PreviewEntries, type EntryUpload } from './import-entries.command';
import { ListEntries } from './list-entries.query';

/** Nothing leaves the log, so one phone must not be able to fill it. */
const CHANGES_ALLOWED = 30;

function uploadOf({ body }: FastifyRequest, options: EntryFileQuery, wording: Wording): EntryUpload {
  return { bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0), options, wording };
}

@Controller()
export class EntriesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /congresses/{id}/entries')
  list(id: string, @CurrentCaller() { actor }: Caller): Promise<CongressEntries> {
    return this.queries.execute(new ListEntries(id, actor));
  }

  @Route('POST /congresses/{id}/entries')
  add(id: string, body: NewCongressEntry, @Context() context: CommandContext): Promise<PlacedEntry> {
    return this.commands.execute(new AddEntry(context, id, body));
  }

  @Route('PUT /congresses/{id}/entries/{player}')
  async choose(id: string, player: string, body: SectionChoice, @Context() context: CommandContext): Promise<void> {
    await this.ration(context);
    await this.commands.execute(new ChooseSection(context, id, { ...body, player }));
  }

  @Route('DELETE /congresses/{id}/entries/{player}')
  async remove(id: string, player: string, query: EntryRemoval, @Context() context: CommandContext): Promise<void> {
    await this.ration(context);
    await this.commands.execute(new RemoveEntry(context, id, { ...query, player }));
  }

  @Route('POST /congresses/{id}/ratings')
  renew(id: string, @Context() context: CommandContext): Promise<RatingsRenewed> {
    return this.commands.execute(new RenewRatings(context, id, null));
  }

  @Route('POST /congresses/{id}/import/preview')
  preview(
    id: string,
    options: EntryFileQuery,
    @Context() context: CommandContext,
    @Req() request: FastifyRequest,
    @AcceptLanguage() wording: Wording,
  ): Promise<EntryPreview> {
    return this.commands.execute(new PreviewEntries(context, id, uploadOf(request, options, wording)));
  }

  @Route('POST /congresses/{id}/import')
  import(
    id: string,
    options: EntryFileQuery,
    @Context() context: CommandContext,
    @Req() request: FastifyRequest,
    @AcceptLanguage() wording: Wording,
  ): Promise<EntryReport> {
    return this.commands.execute(new ImportEntries(context, id, uploadOf(request, options, wording)));
  }

  private async ration({ actor }: CommandContext): Promise<void> {
    if (!holds(actor, 'arbiter')) await this.limiter.ration(`entries ${actor.id}`, CHANGES_ALLOWED);
  }
}
