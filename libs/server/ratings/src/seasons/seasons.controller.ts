import { Body, Controller, Query, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Created,
  NewSeason,
  pageOf,
  PageQuery,
  Season,
  SeasonList,
  SeasonListQuery,
  SeasonPlaces,
  SeasonPublication,
  SeasonSummary,
  type Page,
} from '@scorebook/contracts';
import {
  AcceptLanguage,
  Context,
  PathId,
  Route,
  textFile,
  type CommandContext,
  type Language,
} from '@scorebook/server-kernel';
import { seasonCsv } from './season-csv';
import { GetSeasonList } from './season-list.query';
import { DiscardSeason, PublishSeason, SetUpSeason } from './season.commands';
import { GetSeason, GetSeasonPlaces, ListSeasons } from './season.queries';

@Controller()
export class SeasonsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', 'seasons', { access: 'reader', summary: 'Seasons, the newest first', returns: pageOf(SeasonSummary) })
  all(@Query({ schema: PageQuery }) page: PageQuery): Promise<Page<SeasonSummary>> {
    return this.queries.execute(new ListSeasons(page));
  }

  @Route('POST', 'seasons', { access: 'arbiter', summary: 'Create a season', returns: Created, status: 201 })
  create(@Context() context: CommandContext, @Body({ schema: NewSeason }) body: NewSeason): Promise<Created> {
    return this.commands.execute(new SetUpSeason(context, body));
  }

  @Route('GET', 'seasons/:id', {
    access: 'reader',
    summary: 'A season’s rules, tournaments and lists',
    returns: Season,
  })
  get(@PathId() id: string): Promise<Season> {
    return this.queries.execute(new GetSeason(id));
  }

  @Route('PUT', 'seasons/:id', {
    access: 'arbiter',
    summary: 'Replace a season’s rules and tournaments',
    returns: Season,
  })
  async change(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NewSeason }) body: NewSeason,
  ): Promise<Season> {
    await this.commands.execute(new SetUpSeason(context, body, id));
    return this.get(id);
  }

  @Route('DELETE', 'seasons/:id', { access: 'arbiter', summary: 'Discard a season that has published nothing' })
  discard(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new DiscardSeason(context, id));
  }

  @Route('POST', 'seasons/:id/publications', {
    access: 'arbiter',
    summary: 'Publish lists as they now stand',
    returns: Season,
  })
  async publish(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: SeasonPublication }) body: SeasonPublication,
  ): Promise<Season> {
    await this.commands.execute(new PublishSeason(context, id, body));
    return this.get(id);
  }

  @Route('GET', 'seasons/:id/list', { access: 'reader', summary: 'A list, now or as published', returns: SeasonList })
  list(@PathId() id: string, @Query({ schema: SeasonListQuery }) request: SeasonListQuery): Promise<SeasonList> {
    return this.queries.execute(new GetSeasonList(id, request));
  }

  @Route('GET', 'seasons/:id/download', { access: 'reader', summary: 'A list as CSV' })
  async download(
    @PathId() id: string,
    @Query({ schema: SeasonListQuery }) request: SeasonListQuery,
    @AcceptLanguage() language: Language,
  ): Promise<StreamableFile> {
    return textFile(seasonCsv((await this.get(id)).name, await this.list(id, request), language));
  }

  @Route('GET', 'members/:id/seasons', {
    access: 'reader',
    summary: 'A member’s titles and places on published lists',
    returns: SeasonPlaces,
  })
  places(@PathId() id: string): Promise<SeasonPlaces> {
    return this.queries.execute(new GetSeasonPlaces(id));
  }
}
