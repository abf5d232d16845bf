import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page, PageQuery, Season, SeasonPlaces, SeasonSummary } from '@scorebook/contracts';
import { listsOf, revisionsOf, season, streamOf } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { asAnswer, pageFrom, POSITION_CURSOR, readCursor, Streams, Texts, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { convertedRules, inPoints, totalInPoints } from './hundredths';
import { REVISE_LISTS } from './revise-lists.process';
import { existing, SeasonReader } from './season-reader';
import { SEASONS, summaryOf, type BarePlace, type BareSeason } from './seasons.projection';

async function withNames<Row extends { summary: string }>(
  texts: Texts,
  rows: readonly Row[],
): Promise<(Row & { season: SeasonSummary })[]> {
  const bare = rows.map((row) => ({ row, summary: JSON.parse(row.summary) as BareSeason }));
  const names = await texts.find<string>(bare.map(({ summary }) => streamOf(season, summary.id)));
  return bare.map(({ row, summary }) => ({
    ...row,
    season: { ...summary, name: names.get(streamOf(season, summary.id)) ?? '' },
  }));
}

export class ListSeasons extends Query<Page<SeasonSummary>> {
  constructor(readonly page: PageQuery) {
    super();
  }
}

@QueryHandler(ListSeasons)
export class ListSeasonsHandler implements IQueryHandler<ListSeasons> {
  constructor(
    private readonly database: Database,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ page: { limit, after } }: ListSeasons): Promise<Page<SeasonSummary>> {
    await this.views.current(SEASONS);
    const rows = await this.database.query<{ position: number; summary: string }>(
      `SELECT position, summary FROM seasons WHERE $1::bigint IS NULL OR position < $1 ORDER BY position DESC LIMIT $2`,
      [readCursor(after, POSITION_CURSOR), limit + 1],
    );
    const { items, next } = pageFrom(rows, limit, ({ position }) => String(position));
    return { items: (await withNames(this.texts, items)).map((row) => row.season), next };
  }
}

export class GetSeason extends Query<Season> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetSeason)
export class GetSeasonHandler implements IQueryHandler<GetSeason> {
  constructor(
    private readonly reader: SeasonReader,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ id }: GetSeason): Promise<Season> {
    await this.views.preferablyAfter(REVISE_LISTS);
    const state = existing(await this.streams.stateOf(season, id));
    const { edition, rules, categories, ageDay } = state;
    const tournaments = await this.reader.tournaments(state.tournaments);
    const kinds = tournaments.map(({ kind }) => kind);
    return {
      ...summaryOf(state),
      ...asAnswer({ edition, rules: convertedRules(rules, inPoints), categories, ageDay }),
      name: (await this.texts.get<string>(streamOf(season, id))) ?? '',
      tournaments,
      lists: listsOf(state, kinds).map((list) => ({ ...list, revisions: revisionsOf(state, list).length })),
    };
  }
}

/** A member's places on published lists, the newest season first. */
export class GetSeasonPlaces extends Query<SeasonPlaces> {
  constructor(readonly member: string) {
    super();
  }
}

@QueryHandler(GetSeasonPlaces)
export class GetSeasonPlacesHandler implements IQueryHandler<GetSeasonPlaces> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ member }: GetSeasonPlaces): Promise<SeasonPlaces> {
    await this.views.preferablyAfter(REVISE_LISTS);
    await this.views.current(SEASONS);
    const rows = await this.database.query<{ summary: string; place: string }>(
      `SELECT summary, place FROM season_places JOIN seasons ON id = season WHERE player = ANY($1)
       ORDER BY position DESC, place::json ->> 'category' NULLS FIRST, place::json ->> 'kind' NULLS FIRST`,
      [await this.people.idsOf(member)],
    );
    const items = (await withNames(this.texts, rows)).map(({ place, season: { id, name, kind } }) => ({
      ...totalInPoints(JSON.parse(place) as BarePlace),
      season: { id, name, kind },
    }));
    return { items };
  }
}
