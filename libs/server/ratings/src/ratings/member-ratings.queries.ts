import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { gamesIn, ratingOf } from '@scorebook/competition';
import type { MemberRatings, RatingHistory, RatingPool, Staleness } from '@scorebook/contracts';
import { Database, type RawRow } from '@scorebook/event-store';
import { dayOfTurn, FIRST_TURN, poolOf, scoreIn } from '@scorebook/ratings';
import { today, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { Ratings } from './ratings';
import { RESULTS } from './results.projection';
import { keptPool, keptPools } from './speeds';
import { memberBehind } from './survivors';
import type { TallyEntity } from './tally.entity';

export class GetMemberRatings extends Query<MemberRatings> {
  constructor(
    readonly id: string,
    readonly staleness: Staleness,
  ) {
    super();
  }
}

@QueryHandler(GetMemberRatings)
export class GetMemberRatingsHandler implements IQueryHandler<GetMemberRatings> {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
    private readonly views: Views,
  ) {}

  async execute({ id, staleness }: GetMemberRatings): Promise<MemberRatings> {
    await this.views.current(RESULTS);
    const player = await memberBehind(this.database, id);
    // Raw: a union of two tables.
    const pools = await this.database.query<RawRow<TallyEntity, 'pool'>>(
      `SELECT pool FROM tallies WHERE player = $1 AND rated > 0 UNION SELECT pool FROM rating_starts WHERE player = $1 ORDER BY pool`,
      [player],
    );
    const lists = await Promise.all(
      (await keptPools(this.database, pools)).map(async ({ pool }) => ({
        pool,
        ...(await this.ratings.shown(pool, staleness)),
      })),
    );
    const items = lists
      .filter(({ list }) => list.has(player))
      .map(({ pool, list }) => {
        const career = list.careerOf(player);
        return {
          ...poolOf(pool),
          system: list.system,
          ...ratingOf(career, today()),
          games: gamesIn(career),
          start: list.startOf(player),
        };
      });
    return { items: items.sort((a, b) => b.games - a.games), updating: lists.some(({ updating }) => updating) };
  }
}

export class GetRatingHistory extends Query<RatingHistory> {
  constructor(
    readonly id: string,
    readonly pool: RatingPool,
    readonly staleness: Staleness,
  ) {
    super();
  }
}

@QueryHandler(GetRatingHistory)
export class GetRatingHistoryHandler implements IQueryHandler<GetRatingHistory> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly ratings: Ratings,
    private readonly views: Views,
  ) {}

  async execute(query: GetRatingHistory): Promise<RatingHistory> {
    await this.views.current(RESULTS);
    const pool = await keptPool(this.database, query.pool);
    const player = await memberBehind(this.database, query.id);
    const { list, updating } = await this.ratings.shown(pool, query.staleness);
    const steps = list.stepsOf(player);
    const person = await this.people.lookUp(steps.flatMap(({ result }) => [result.firstPlayer, result.secondPlayer]));
    let last = ratingOf(list.careerOf(player, FIRST_TURN)).rating;
    const items = steps.map(({ result, career }) => {
      const seat = result.firstPlayer === player ? 0 : 1;
      const shown = ratingOf(career);
      const change = shown.rating - last;
      last = shown.rating;
      const opponent = person(seat === 0 ? result.secondPlayer : result.firstPlayer);
      return {
        ...shown,
        match: result.id,
        playedOn: dayOfTurn(result.turn),
        opponent,
        score: scoreIn(result, seat),
        change,
      };
    });
    return { system: list.system, items, updating };
  }
}
