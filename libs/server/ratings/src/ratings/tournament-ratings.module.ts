import { Global, Injectable, Module } from '@nestjs/common';
import { ratingOf } from '@scorebook/competition';
import type { MatchRatings as Rated } from '@scorebook/contracts';
import type { MatchState, TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import { TournamentRatings } from '@scorebook/server-tournaments';
import { Any } from 'typeorm';
import { MatchRatings } from './match-ratings';
import { poolKey } from './pools';
import { Ratings } from './ratings';
import { RatingsModule } from './ratings.module';
import { ResultEntity } from './result.entity';
import { RESULTS } from './results.projection';

const RANGE = { lowest: 1, highest: 9999 };

@Injectable()
class ClubTournamentRatings implements TournamentRatings {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchRatings,
    private readonly ratings: Ratings,
    private readonly views: Views,
  ) {}

  async forSeeding(state: TournamentState, players: readonly string[]): Promise<Map<string, number>> {
    if (state.draw !== 'rating') return new Map();
    const list = await this.ratings.current(poolKey(state));
    return new Map(
      players
        .filter((player) => list.has(player))
        .map((player) => [
          player,
          Math.min(Math.max(Math.round(ratingOf(list.careerOf(player)).rating), RANGE.lowest), RANGE.highest),
        ]),
    );
  }

  ofMatch(state: MatchState): Promise<Rated> {
    return this.matches.of(state);
  }

  async unratable(matches: readonly string[]): Promise<Set<string>> {
    await this.views.current(RESULTS);
    const rows = await this.database
      .repository(ResultEntity)
      .pick(['id'], { where: { id: Any(matches), ratable: false } });
    return new Set(rows.map(({ id }) => id));
  }
}

/** Global, since the tournaments feature declares the port and cannot import this library. */
@Global()
@Module({
  imports: [RatingsModule],
  providers: [{ provide: TournamentRatings, useClass: ClubTournamentRatings }],
  exports: [TournamentRatings],
})
export class TournamentRatingsModule {}
