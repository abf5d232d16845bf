import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type {
  Leaderboard,
  LeaderboardQuery,
  MatchRatingsQuery,
  MatchRatings as Rated,
  RatingLists,
  RatingPool,
  Staleness,
} from '@scorebook/contracts';
import { match } from '@scorebook/domain';
import { Streams } from '@scorebook/server-kernel';
import { playRefusal } from '@scorebook/server-play';
import { Leaderboards } from './leaderboard';
import { MatchRatings } from './match-ratings';

export class ListRatings extends Query<RatingLists> {}

@QueryHandler(ListRatings)
export class ListRatingsHandler implements IQueryHandler<ListRatings> {
  constructor(private readonly leaderboards: Leaderboards) {}

  execute(): Promise<RatingLists> {
    return this.leaderboards.all();
  }
}

export class GetLeaderboard extends Query<Leaderboard> {
  constructor(
    readonly pool: RatingPool,
    readonly filter: LeaderboardQuery & Staleness,
  ) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(private readonly leaderboards: Leaderboards) {}

  execute({ pool, filter }: GetLeaderboard): Promise<Leaderboard> {
    return this.leaderboards.of(pool, filter);
  }
}

export class GetMatchRatings extends Query<Rated> {
  constructor(
    readonly id: string,
    readonly query: MatchRatingsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetMatchRatings)
export class GetMatchRatingsHandler implements IQueryHandler<GetMatchRatings> {
  constructor(
    private readonly ratings: MatchRatings,
    private readonly streams: Streams,
  ) {}

  async execute({ id, query }: GetMatchRatings): Promise<Rated> {
    const state = await this.streams.stateOf(match, id);
    if (!state) throw playRefusal('match-not-found');
    return this.ratings.of(state, query);
  }
}
