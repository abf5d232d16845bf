import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { gamesIn, ratingOf, type Career } from '@scorebook/competition';
import type { MemberRating, MemberRatings, RatingHistory, RatingPool } from '@scorebook/contracts';
import { Database, type RawRow } from '@scorebook/event-store';
import { today, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { careersBefore } from './careers';
import { dayOfTurn, FIRST_TURN, knownPool, LAST_TURN, poolOf } from './pools';
import type { RatingStepEntity } from './rating-step.entity';
import { scoreIn, type ResultRow } from './result-rows';
import { RESULTS } from './results.projection';
import { memberBehind } from './survivors';
import type { TallyEntity } from './tally.entity';

export class GetMemberRatings extends Query<MemberRatings> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetMemberRatings)
export class GetMemberRatingsHandler implements IQueryHandler<GetMemberRatings> {
  constructor(
    private readonly database: Database,
    private readonly views: Views,
  ) {}

  async execute({ id }: GetMemberRatings): Promise<MemberRatings> {
    await this.views.settled(RESULTS);
    const player = await memberBehind(this.database, id);
    // Raw: a union of two tables.
    const pools = await this.database.query<RawRow<TallyEntity, 'pool'>>(
      `SELECT pool FROM tallies WHERE player = $1 AND rated > 0 UNION SELECT pool FROM rating_starts WHERE player = $1 ORDER BY pool`,
      [player],
    );
    const items: MemberRating[] = [];
    for (const { pool } of pools) {
      const careers = await careersBefore(this.database, pool, [player], LAST_TURN);
      const career = careers.of(player);
      items.push({
        ...poolOf(pool),
        system: career.system,
        ...ratingOf(career, today()),
        games: gamesIn(career),
        start: careers.startOf(player),
      });
    }
    return { items: items.sort((a, b) => b.games - a.games) };
  }
}

type HistoryRow = RawRow<
  ResultRow & RatingStepEntity,
  'id' | 'turn' | 'firstPlayer' | 'secondPlayer' | 'winner' | 'career'
>;

export class GetRatingHistory extends Query<RatingHistory> {
  constructor(
    readonly id: string,
    readonly pool: RatingPool,
  ) {
    super();
  }
}

@QueryHandler(GetRatingHistory)
export class GetRatingHistoryHandler implements IQueryHandler<GetRatingHistory> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  async execute(query: GetRatingHistory): Promise<RatingHistory> {
    const pool = knownPool(query.pool);
    await this.views.settled(RESULTS);
    const player = await memberBehind(this.database, query.id);
    const start = (await careersBefore(this.database, pool, [player], FIRST_TURN)).of(player);
    // Raw: columns of two tables, for a whole career.
    const rows = await this.database.query<HistoryRow>(
      `SELECT id, r.turn, first_player, second_player, winner, career FROM rating_steps s
       JOIN results r ON r.rated AND r.pool = s.pool AND r.turn = s.turn WHERE s.player = $1 AND s.pool = $2 ORDER BY s.turn`,
      [player, pool],
    );
    const person = await this.people.lookUp(rows.flatMap((row) => [row.first_player, row.second_player]));
    let last = ratingOf(start).rating;
    const items = rows.map((row) => {
      const seat = row.first_player === player ? 0 : 1;
      const shown = ratingOf(JSON.parse(row.career) as Career);
      const change = shown.rating - last;
      last = shown.rating;
      const opponent = person(seat === 0 ? row.second_player : row.first_player);
      return { ...shown, match: row.id, playedOn: dayOfTurn(row.turn), opponent, score: scoreIn(row, seat), change };
    });
    return { system: start.system, items };
  }
}
