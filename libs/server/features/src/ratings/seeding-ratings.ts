import { Injectable } from '@nestjs/common';
import { gamesIn, ratingOf } from '@scorebook/competition';
import type { TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Views } from '../platform/views';
import { careersBefore } from './careers';
import { LAST_TURN, poolKey } from './pools';
import { RESULTS } from './results.projection';

const RANGE = { lowest: 1, highest: 9999 };

@Injectable()
export class SeedingRatings {
  constructor(
    private readonly database: Database,
    private readonly views: Views,
  ) {}

  /** The club's whole-point ratings of those who have one, if the tournament is seeded by rating. */
  async of(state: TournamentState, players: readonly string[]): Promise<Map<string, number>> {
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
}
