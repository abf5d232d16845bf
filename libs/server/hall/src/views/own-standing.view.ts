import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { OwnStanding, Topic } from '@scorebook/contracts';
import { currentStage } from '@scorebook/domain';
import type { LiveView } from '@scorebook/server-live';
import { GetStandings } from '@scorebook/server-tournaments';
import { OwnTournamentFinder } from './own-tournament-finder';

type Place = Omit<OwnStanding, 'position'>;
type Table = Omit<Place, 'count'>;

const NO_PLACE: Place = { rows: [], count: 0 };

function placeIn({ group, advance, rows }: Table, at: number): Place {
  const level = [rows[at - 1], rows[at + 1]].find((row) => row && row.rank === rows[at]?.rank);
  return { group, advance, rows: [rows[at], level].flatMap((row) => row ?? []), count: rows.length };
}

/** A player's row of the standings. Anyone's result may change it. */
@Injectable()
export class OwnStandingView implements LiveView<Place> {
  readonly kind = 'standing';
  readonly personal = true;

  constructor(
    private readonly finder: OwnTournamentFinder,
    private readonly queries: QueryBus,
  ) {}

  follows(id: string | undefined): Topic[] {
    return [`tournament:${id}`];
  }

  async read(id = ''): Promise<(viewer: string) => Place> {
    const state = await this.finder.find(id);
    if (!state) return () => NO_PLACE;
    const { rows, groups = [] } = await this.queries.execute(new GetStandings(id, {}));
    // Where there are groups, the places of the whole field mean something only once the next stage is drawn.
    const tables: Table[] = groups.length > 0 && currentStage(state) === 0 ? groups : [...groups, { rows }];
    const places = new Map(
      tables.flatMap((table) => table.rows.map(({ player }, at) => [player, { table, at }] as const)),
    );
    return (viewer) => {
      const place = places.get(viewer);
      return place ? placeIn(place.table, place.at) : NO_PLACE;
    };
  }
}
