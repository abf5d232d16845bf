import { Global, Injectable, Module } from '@nestjs/common';
import type { MatchRatings as Rated } from '@scorebook/contracts';
import { chooseGame, timeControlFrom, traitsOf, type MatchState, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { overallKey, poolKey, seedingRatings, type RatingList } from '@scorebook/ratings';
import { accepted, Views } from '@scorebook/server-kernel';
import { TournamentRatings } from '@scorebook/server-tournaments';
import { Any } from 'typeorm';
import { MatchRatings } from './match-ratings';
import { Ratings } from './ratings';
import { RatingsModule } from './ratings.module';
import { ResultEntity } from './result.entity';
import { RESULTS } from './results.projection';
import { kindsApart, speedUnder } from './speeds';

@Injectable()
class ClubTournamentRatings implements TournamentRatings {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchRatings,
    private readonly ratings: Ratings,
    private readonly views: Views,
  ) {}

  async forSeeding(state: TournamentState, players: readonly string[]): Promise<Map<string, number>> {
    // Without rounds, pairing and performance go by ratings however the first order was drawn.
    const playsByRating = traitsOf(state).continuous && state.rules.tiebreaks.includes('TPR');
    if (state.draw !== 'rating' && !playsByRating) return new Map();
    const overall = await this.ratings.current(overallKey(state));
    return seedingRatings(overall, await this.listOfSpeed(state), players);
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

  private async listOfSpeed({
    id,
    kind,
    variant,
    options,
    clock,
    lengths: [length = 1],
  }: TournamentState): Promise<RatingList | null> {
    if (!(await kindsApart(this.database)).has(kind)) return null;
    const control = timeControlFrom(clock, accepted(chooseGame({ kind, variant, options, length })));
    const speed = await speedUnder(this.database, { control, length, tournament: id });
    return speed && this.ratings.current(poolKey({ kind, variant, speed }));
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
