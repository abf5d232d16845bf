import { Injectable } from '@nestjs/common';
import type { HandResult, MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import {
  checkMayReport,
  claimMatch,
  confirmReport,
  findUnclaimed,
  refuseResult,
  type SeatedMatch,
} from '@scorebook/records';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { MatchWriter } from '@scorebook/server-play';
import { ResultFinder } from './result-finder';

/** The most reports in the limiter's ten minutes. Withdrawn and rejected ones count too. */
const MOST_SENT = { toOne: 15, inAll: 40 } as const;

/** Results are recorded one at a time, since each is compared with those before it. */
export const RESULTS_QUEUE = 'results';

/** The handling of players' reports that `RecordResult` and `AnswerReport` share. */
@Injectable()
export class ResultReports {
  constructor(
    private readonly finder: ResultFinder,
    private readonly database: Database,
    private readonly limiter: AttemptLimiter,
    private readonly matches: MatchWriter,
  ) {}

  /** Limits how many reports a member can send. */
  async ration(reporter: string, opponent: string): Promise<void> {
    const open = await this.finder.reports(reporter);
    const own = open.filter(({ state: { report }, players }) => report && players[report.seat] === reporter);
    accepted(checkMayReport(opponent, own));
    try {
      await this.limiter.ration(`reports ${reporter} ${opponent}`, MOST_SENT.toOne);
      await this.limiter.ration(`reports ${reporter}`, MOST_SENT.inAll);
    } catch (error) {
      throw error instanceof RefusalError ? new RefusalError(refuseResult('reports-too-often').refusal) : error;
    }
  }

  /** Whether they have a password or a device that is signed in. */
  async canAnswer(player: string): Promise<boolean> {
    // Raw: a union of two tables.
    const ways = await this.database.query(
      `SELECT 1 FROM passwords WHERE member_id = $1
       UNION SELECT 1 FROM sessions WHERE member_id = $1 AND expires_at > now()`,
      [player],
    );
    return ways.length > 0;
  }

  /** Returns the match that counts. If the game has been imported since it was reported, that is the imported match. */
  async confirm(
    unit: UnitOfWork,
    state: MatchState,
    given: HandResult,
    sameDay: readonly SeatedMatch[],
  ): Promise<MatchState> {
    const known = findUnclaimed(given, sameDay);
    if (!known) return this.matches.record(unit, state, confirmReport(given));
    await this.matches.record(unit, state, [
      { type: 'match.report-closed', data: { cause: 'known', match: known.state.id } },
    ]);
    return this.claim(unit, known, given, true);
  }

  claim(unit: UnitOfWork, stored: SeatedMatch, given: HandResult, counts: boolean): Promise<MatchState> {
    return this.matches.record(unit, stored.state, claimMatch(stored, given, counts));
  }
}
