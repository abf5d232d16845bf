import { Global, Injectable, Module } from '@nestjs/common';
import { gamesIn, ratingOf } from '@scorebook/competition';
import type { MatchRatings as Rated } from '@scorebook/contracts';
import type { MatchState, TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import { TournamentRatings } from '@scorebook/server-tournaments';
import { Any } from 'typeorm';
import { careersBefore } from './careers';
import { MatchRatings } from './match-ratings';
import { LAST_TURN, poolKey } from './pools';
import { RatingsModule } from './ratings.module';
import { ResultEntity } from './result.entity';
import { RESULTS } from './results.projection';

const RANGE = { lowest: 1, highest: 9999 };

@Injectable()
class ClubTournamentRatings implements TournamentRatings {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchRatings,
    private readonly views: Views,
  ) {}

  async forSeeding(state: TournamentState, players: readonly string[]): Promise<Map<string, number>> {
    if (state.draw !== 'rating') return new Map();
    await this.views.settled(RESULTS);
    const careers = await careersBefore(this.database, poolKey(state), players, LAST_TURN);
    return new Map(
      players
        .filter((player) => gamesIn(careers.of(player)) > 0 || careers.startOf(player) !== null)
        .map((player) => [
          player,
          Math.min(Math.max(Math.round(ratingOf(careers.of(player)).rating), RANGE.lowest), RANGE.highest),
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
