import { Controller, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  Created,
  NewSeason,
  Page,
  PageQuery,
  Season,
  SeasonList,
  SeasonListQuery,
  SeasonPlaces,
  SeasonPublication,
  SeasonSummary,
} from '@scorebook/contracts';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Context, Route, textFile, type CommandContext } from '@scorebook/server-kernel';
import { seasonCsv } from './season-csv';
import { GetSeasonList } from './season-list.query';
import { ChangeSeason, DiscardSeason, PublishSeason, SetUpSeason } from './season.commands';
import { GetSeason, GetSeasonPlaces, ListSeasons } from './season.queries';

@Controller()
export class SeasonsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /seasons')
  all(page: PageQuery): Promise<Page<SeasonSummary>> {
    return this.queries.execute(new ListSeasons(page));
  }

  @Route('POST /seasons')
  create(body: NewSeason, @Context() context: CommandContext): Promise<Created> {
    return this.commands.execute(new SetUpSeason(context, body));
  }

  @Route('GET /seasons/{id}')
  get(id: string): Promise<Season> {
    return this.queries.execute(new GetSeason(id));
  }

  @Route('PUT /seasons/{id}')
  async change(id: string, body: NewSeason, @Context() context: CommandContext): Promise<Season> {
    await this.commands.execute(new ChangeSeason(context, id, body));
    return this.get(id);
  }

  @Route('DELETE /seasons/{id}')
  discard(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new DiscardSeason(context, id));
  }

  @Route('POST /seasons/{id}/publications')
  async publish(id: string, body: SeasonPublication, @Context() context: CommandContext): Promise<Season> {
    await this.commands.execute(new PublishSeason(context, id, body));
    return this.get(id);
  }

  @Route('GET /seasons/{id}/list')
  list(id: string, request: SeasonListQuery): Promise<SeasonList> {
    return this.queries.execute(new GetSeasonList(id, request));
  }

  @Route('GET /seasons/{id}/download')
  async download(id: string, request: SeasonListQuery, @AcceptLanguage() wording: Wording): Promise<StreamableFile> {
    return textFile(seasonCsv((await this.get(id)).name, await this.list(id, request), wording));
  }

  @Route('GET /members/{id}/seasons')
  places(id: string): Promise<SeasonPlaces> {
    return this.queries.execute(new GetSeasonPlaces(id));
  }
}
