import { Injectable } from '@nestjs/common';
import type { OwnStanding, Topic } from '@scorebook/contracts';
import { currentStage, entrantOf, groupTablesOf, teamsOf, type Standing } from '@scorebook/domain';
import type { LiveView } from '@scorebook/server-live';
import { currentStandings, TournamentParts } from '@scorebook/server-tournaments';
import { OwnTournamentFinder } from './own-tournament-finder';

type Place = Omit<OwnStanding, 'position'>;
type Table = Pick<Place, 'group' | 'advance'> & { readonly rows: readonly Standing[] };

const NO_PLACE: Place = { rows: [], count: 0 };

function placeIn({ group, advance, rows }: Table, at: number, names: ReadonlyMap<string, string | null>): Place {
  const level = [rows[at - 1], rows[at + 1]].find((row) => row && row.rank === rows[at]?.rank);
  return {
    group,
    advance,
    rows: [rows[at], level].flatMap((row) => (row ? { ...row, name: names.get(row.player) ?? null } : [])),
    count: rows.length,
  };
}

/** A player's row of the standings. Anyone's result may change it. */
@Injectable()
export class OwnStandingView implements LiveView<Place> {
  readonly kind = 'standing';
  readonly personal = true;

  constructor(
    private readonly finder: OwnTournamentFinder,
    private readonly parts: TournamentParts,
  ) {}

  follows(id: string | undefined): Topic[] {
    return [`tournament:${id}`];
  }

  async read(id = ''): Promise<(viewer: string) => Place> {
    if (!(await this.finder.find(id))) return () => NO_PLACE;
    const { state, entrants } = await this.parts.read(id);
    const names = new Map(entrants.entrants.map((entrant) => [entrant.id, entrant.name]));
    const [rows, groups] = [currentStandings(state), groupTablesOf(state)];
    // Where there are groups, the places of the whole field mean something only once the next stage is drawn.
    const tables: readonly Table[] = groups.length > 0 && currentStage(state) === 0 ? groups : [...groups, { rows }];
    const places = new Map(
      tables.flatMap((table) => table.rows.map(({ player }, at) => [player, { table, at }] as const)),
    );
    return (viewer) => {
      const place = places.get(teamsOf(state, viewer)[0] ?? entrantOf(state, viewer));
      return place ? placeIn(place.table, place.at, names) : NO_PLACE;
    };
  }
}
