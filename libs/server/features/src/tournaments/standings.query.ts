import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Standing } from '@scorebook/competition';
import type { Standings } from '@scorebook/contracts';
import { standingsOf, tournament } from '@scorebook/domain';
import { People } from '../platform/people';
import { refusal } from '../platform/refusals';
import { Streams } from '../platform/streams';
import { TournamentViews } from './tournament-views';

export class GetStandings extends Query<Standings> {
  /** `at` is a position in the log. */
  constructor(
    readonly id: string,
    readonly at?: number,
  ) {
    super();
  }
}

@QueryHandler(GetStandings)
export class GetStandingsHandler implements IQueryHandler<GetStandings> {
  constructor(
    private readonly people: People,
    private readonly streams: Streams,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ id, at }: GetStandings): Promise<Standings> {
    const { position, asOf, standings } = await this.tournaments.row(id);
    if (at === undefined) return this.named(asOf, JSON.parse(standings) as Standing[]);
    const state = at <= asOf ? await this.streams.stateAt(tournament, id, { throughPosition: at }) : null;
    if (!state) throw refusal('position-out-of-range', { first: position, last: asOf });
    return this.named(at, standingsOf(state));
  }

  private async named(position: number, rows: readonly Standing[]): Promise<Standings> {
    const person = await this.people.lookUp(rows.map(({ player }) => player));
    return { position, rows: rows.map((row) => ({ ...row, name: person(row.player).name })) };
  }
}
