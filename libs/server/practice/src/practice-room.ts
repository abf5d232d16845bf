import { Injectable } from '@nestjs/common';
import type { WithheldAdvice } from '@scorebook/contracts';
import type { MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { computerId, LEVELS } from '@scorebook/games-core';
import { Adviser, PositionGuard, ReviewWorkers } from '@scorebook/server-analysis';
import { Views } from '@scorebook/server-kernel';
import { MatchEntity, MATCHES } from '@scorebook/server-play';
import { positionOfView } from '@scorebook/study';
import { Any, Not } from 'typeorm';

export type OpenPractice = Pick<MatchEntity, 'id' | 'firstPlayer' | 'secondPlayer'>;

/** Which practice matches are open, and what stands in the computer's way. */
@Injectable()
export class PracticeRoom {
  constructor(
    private readonly adviser: Adviser,
    private readonly database: Database,
    private readonly guard: PositionGuard,
    private readonly views: Views,
    private readonly workers: ReviewWorkers,
  ) {}

  /** One member's, or everybody's. */
  async open(member?: string): Promise<OpenPractice[]> {
    await this.views.current(MATCHES);
    const [phase, computer] = [Not('over' as const), Any(LEVELS.map(computerId))];
    const where = [
      { phase, firstPlayer: computer, ...(member && { secondPlayer: member }) },
      { phase, secondPlayer: computer, ...(member && { firstPlayer: member }) },
    ];
    return this.database.repository(MatchEntity).pick(['id', 'firstPlayer', 'secondPlayer'], { where });
  }

  /** The name of the engine that a game lacks. A worker makes the moves, and may be on another machine. */
  async missing(kind: string): Promise<string | null> {
    return (await this.workers.canReview(kind)) ? null : this.adviser.missing(kind);
  }

  /** The computer's moves are an engine's opinions, so a member could copy a real game into practice to get them. */
  async withheld(
    member: string,
    state?: Pick<MatchState, 'game' | 'settings' | 'play'>,
  ): Promise<WithheldAdvice | null> {
    // Nobody can steer the dice to a position, and short endings would meet by chance.
    const position =
      state && state.game.kind !== 'backgammon'
        ? positionOfView(state.game.kind, state.settings.variant, state.game.view(state.play))
        : undefined;
    return this.guard.check(await this.guard.hall(), { member, position, forPractice: true });
  }
}
