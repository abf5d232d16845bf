import { Injectable } from '@nestjs/common';
import type { Placing } from '@scorebook/competition';
import type { SeasonTournament } from '@scorebook/contracts';
import {
  currentList,
  isSameList,
  latestRevisions,
  listsOf,
  refuseInSeason,
  streamOf,
  tournament,
  UNDATED,
  type ListContent,
  type ListKey,
  type SeasonFacts,
  type SeasonState,
} from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { accepted, Texts, Views } from '@scorebook/server-kernel';
import { AliasEntity, Categories, MEMBERS, People } from '@scorebook/server-people';
import { MATCHES, shownDate } from '@scorebook/server-play';
import { Any } from 'typeorm';
import { PlacingsEntity } from './placings.entity';
import { PLACINGS } from './seasons.projection';

/**
 * A tournament from a file has no day of its own, and takes that of its last game. The statements that sort by this
 * subquery are raw.
 */
const DAY_HELD = `coalesce(nullif(day, ''),
  (SELECT max(played_on) FROM matches m WHERE m.tournament = placings.tournament AND outcome IS NOT NULL), '${UNDATED}') COLLATE "C"`;

export function existing(state: SeasonState | null): SeasonState {
  return state && !state.discarded ? state : accepted(refuseInSeason('season-not-found'));
}

function entrantsOf({ evenings }: Pick<SeasonFacts, 'evenings'>): string[] {
  return [...new Set(evenings.flatMap(({ placings }) => placings.map(({ player }) => player)))];
}

/** Reads the tournaments and members that a season's lists are computed from. */
@Injectable()
export class SeasonReader {
  constructor(
    private readonly categories: Categories,
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  /** The earliest first, without any that were discarded. */
  async tournaments(ids: readonly string[]): Promise<SeasonTournament[]> {
    await this.views.current(PLACINGS, MATCHES);
    const rows = await this.database.query<
      RawRow<PlacingsEntity, 'kind' | 'day' | 'cancelled'> & { id: string; finished: boolean }
    >(
      `SELECT tournament AS id, kind, ${DAY_HELD} AS day, placings IS NOT NULL AS finished, cancelled FROM placings
       WHERE tournament = ANY($1) ORDER BY 3, position`,
      [ids],
    );
    const names = await this.texts.find<string>(rows.map(({ id }) => streamOf(tournament, id)));
    return rows.map(({ cancelled, ...row }) => ({
      ...row,
      ...(cancelled && { cancelled }),
      day: shownDate(row.day),
      name: names.get(streamOf(tournament, row.id)) ?? '',
    }));
  }

  async facts(state: SeasonState): Promise<SeasonFacts> {
    await this.views.current(PLACINGS, MATCHES, MEMBERS);
    const rows = await this.database.query<RawRow<PlacingsEntity, 'tournament' | 'kind'> & { placings: string }>(
      `SELECT tournament, kind, placings FROM placings WHERE tournament = ANY($1) AND placings IS NOT NULL
       ORDER BY ${DAY_HELD}, position`,
      [state.tournaments],
    );
    const evenings = rows.map((row) => ({ ...row, placings: JSON.parse(row.placings) as Placing[] }));
    const listed = latestRevisions(state).flatMap((list) => list.rows.map(({ player }) => player));
    const players = [...new Set([...entrantsOf({ evenings }), ...listed])];
    const aliases = await this.database.repository(AliasEntity).findBy({ id: Any(players) });
    const survivors = new Map(aliases.map(({ id, member }) => [id, member]));
    const cancelled = await this.database
      .repository(PlacingsEntity)
      .pick(['tournament'], { where: { tournament: Any(state.tournaments), cancelled: true } });
    return { evenings, cancelled: cancelled.map((row) => row.tournament), survivorOf: (id) => survivors.get(id) ?? id };
  }

  /** The lists as they now stand: all, or those asked for. */
  async currentLists(state: SeasonState, asked?: readonly ListKey[]): Promise<(ListKey & ListContent)[]> {
    const kinds = (await this.tournaments(state.tournaments)).map(({ kind }) => kind);
    const offered = listsOf(state, kinds);
    if (asked?.some((list) => !offered.some((each) => isSameList(each, list))))
      accepted(refuseInSeason('season-list-not-found'));
    const lists = offered.filter((list) => asked?.some((each) => isSameList(each, list)) ?? true);

    const facts = await this.facts(state);
    const members = lists.some(({ category }) => category !== null) ? entrantsOf(facts).map(facts.survivorOf) : [];
    const [labels, person] = [await this.categories.of(members, state.ageDay), await this.people.lookUp(members)];
    const categoriesOf = (id: string): string[] | undefined => (person(id).name === null ? undefined : labels.get(id));
    return lists.map((list) => ({ ...list, ...currentList(state, facts, list, categoriesOf) }));
  }
}
