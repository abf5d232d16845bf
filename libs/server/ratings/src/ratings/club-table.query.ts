import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ranked } from '@scorebook/competition';
import type { ClubTable } from '@scorebook/contracts';
import { Database, type RawRow } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import type { PersonEntity } from '@scorebook/server-people';
import { RESULTS } from './results.projection';
import type { TallyEntity } from './tally.entity';

type Row = RawRow<TallyEntity & PersonEntity, 'player' | 'name' | 'won' | 'drawn' | 'lost'> & { played: number };

const byName = new Intl.Collator('en');

export class GetClubTable extends Query<ClubTable> {
  constructor(readonly kind?: string) {
    super();
  }
}

@QueryHandler(GetClubTable)
export class GetClubTableHandler implements IQueryHandler<GetClubTable> {
  constructor(
    private readonly database: Database,
    private readonly views: Views,
  ) {}

  async execute({ kind }: GetClubTable): Promise<ClubTable> {
    await this.views.current(RESULTS);
    // Raw: sums over a join. Joining the names leaves erased members out; their opponents keep the results.
    const rows = await this.database.query<Row>(
      `SELECT player, name, sum(won + drawn + lost) AS played, sum(won) AS won, sum(drawn) AS drawn, sum(lost) AS lost
       FROM tallies JOIN people ON id = player WHERE starts_with(pool, $1) GROUP BY player, name ORDER BY player`,
      [kind ? `${kind}/` : ''],
    );
    // Names only order the players who share a place.
    rows.sort((a, b) => byName.compare(a.name, b.name));
    return { rows: ranked(rows, (a, b) => 2 * (b.won - a.won) + b.drawn - a.drawn || a.lost - b.lost) };
  }
}
