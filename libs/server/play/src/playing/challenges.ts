import { Injectable } from '@nestjs/common';
import {
  checkChallenge,
  phaseOf,
  refuseChallenge,
  type Actor,
  type MatchSetup,
  type MatchState,
} from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { otherSeat, RefusalError } from '@scorebook/games-core';
import { accepted, Views, type UnitOfWork } from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { Not, Raw } from 'typeorm';
import { MatchWriter } from '../matches/match-writer';
import { MatchEntity } from '../matches/match.entity';
import { MATCHES } from '../matches/matches.projection';

/** The most challenges in the limiter's ten minutes. Withdrawn and declined ones count too. */
const MOST_SENT = { toOne: 5, inAll: 40 } as const;

/** One member's challenges run one at a time, so that each is checked against an up-to-date count. */
export function challengeQueue({ id }: Actor): string {
  return `challenges ${id}`;
}

/** Limits how many challenges a member can send. */
@Injectable()
export class Challenges {
  constructor(
    private readonly database: Database,
    private readonly limiter: AttemptLimiter,
    private readonly matches: MatchWriter,
    private readonly views: Views,
  ) {}

  /** Opens the match. A challenge that is open already is returned instead, and one over the limit is refused. */
  async open(unit: UnitOfWork, id: string, setup: MatchSetup): Promise<MatchState> {
    if (setup.challenger === undefined) return this.matches.open(unit, id, setup);
    const [challenger, opponent] = [setup.players[setup.challenger], setup.players[otherSeat(setup.challenger)]];
    await this.views.current(MATCHES);
    const same = accepted(checkChallenge(setup, await this.unanswered(unit, challenger)));
    if (same) return same;
    await this.ration(challenger, opponent);
    return this.matches.open(unit, id, setup);
  }

  private async unanswered(unit: UnitOfWork, challenger: string): Promise<MatchState[]> {
    const summary = Raw((column) => `CAST(${column} AS json) ->> 'challenger' = :challenger`, { challenger });
    const rows = await this.database.repository(MatchEntity).pick(['id'], { where: { phase: 'challenge', summary } });
    const states = await Promise.all(rows.map(({ id }) => this.matches.load(unit, id)));
    return states.filter((state) => phaseOf(state) === 'challenge');
  }

  private async ration(challenger: string, opponent: string): Promise<void> {
    // The count is part of the limiter's key. Each accepted match thus resets the limit, and quick rematches are not
    // stopped.
    const agreed = await this.database.repository(MatchEntity).countBy([
      { phase: Not('challenge'), firstPlayer: challenger, secondPlayer: opponent },
      { phase: Not('challenge'), firstPlayer: opponent, secondPlayer: challenger },
    ]);
    try {
      await this.limiter.ration(`challenges ${challenger} ${opponent} ${agreed}`, MOST_SENT.toOne);
      await this.limiter.ration(`challenges ${challenger}`, MOST_SENT.inAll);
    } catch (error) {
      throw error instanceof RefusalError ? new RefusalError(refuseChallenge('challenges-too-often').refusal) : error;
    }
  }
}
