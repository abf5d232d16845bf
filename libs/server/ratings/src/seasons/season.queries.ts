import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page, PageQuery, Season, SeasonPlaces, SeasonSummary } from '@scorebook/contracts';
import { listsOf, revisionsOf, season, streamOf } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { asAnswer, pageFrom, POSITION_CURSOR, readCursor, Streams, Texts, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { LessThan } from 'typeorm';
import { convertedRules, inPoints, totalInPoints } from './hundredths';
import { REVISE_LISTS } from './revise-lists.process';
import type { BarePlace, SeasonPlaceEntity } from './season-place.entity';
import { existing, SeasonReader } from './season-reader';
import { SeasonEntity, type BareSeason } from './season.entity';
import { SEASONS, summaryOf } from './seasons.projection';

async function withNames<Row extends { summary: BareSeason }>(
  texts: Texts,
  rows: readonly Row[],
): Promise<(Row & { season: SeasonSummary })[]> {
  const names = await texts.find<string>(rows.map(({ summary }) => streamOf(season, summary.id)));
  return rows.map((row) => ({
    ...row,
    season: { ...row.summary, name: names.get(streamOf(season, row.summary.id)) ?? '' },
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
    const cursor = readCursor(after, POSITION_CURSOR);
    const rows = await this.database.repository(SeasonEntity).pick(['position', 'summary'], {
      where: cursor === null ? {} : { position: LessThan(Number(cursor)) },
      order: { position: 'DESC' },
      take: limit + 1,
    });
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
    // Raw: columns of two tables, sorted by fields of their JSON.
    const rows = await this.database.query<RawRow<SeasonEntity & SeasonPlaceEntity, 'summary' | 'place'>>(
      `SELECT summary, place FROM season_places JOIN seasons ON id = season WHERE player = ANY($1)
       ORDER BY position DESC, place::json ->> 'category' NULLS FIRST, place::json ->> 'kind' NULLS FIRST`,
      [await this.people.idsOf(member)],
    );
    const places = rows.map(({ summary, place }) => ({
      summary: JSON.parse(summary) as BareSeason,
      place: JSON.parse(place) as BarePlace,
    }));
    const items = (await withNames(this.texts, places)).map(({ place, season: { id, name, kind } }) => ({
      ...totalInPoints(place),
      season: { id, name, kind },
    }));
    return { items };
  }
}
