import { Injectable } from '@nestjs/common';
import {
  ladderOf,
  overdueGames,
  passLadderTime,
  type TournamentDecision,
  type TournamentEvent,
} from '@scorebook/domain';
import { ladder } from '@scorebook/formats-ladder';
import { ok, type Result } from '@scorebook/games-core';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import { newDecision, TournamentTimers, TournamentWriter, type TournamentCommand } from '@scorebook/server-tournaments';

type Decided = Result<readonly TournamentEvent[]>;

@Injectable()
export class LadderWriter {
  constructor(
    private readonly timers: TournamentTimers,
    private readonly tournaments: TournamentWriter,
  ) {
    timers.offer(ladder.id, async (state, unit) => {
      const begun = await tournaments.begunAmong(unit, overdueGames(state, unit.day));
      return ok(passLadderTime(newDecision(state, unit), begun));
    });
  }

  /** Whatever has fallen due comes first, so that no answer gets in after its deadline. */
  async run(
    command: TournamentCommand<unknown>,
    decide: (decision: TournamentDecision, unit: UnitOfWork) => Decided | Promise<Decided>,
  ): Promise<void> {
    await this.timers.catchUp(command.id);
    await this.tournaments.run(command, (state, unit) => {
      accepted(ladderOf(state));
      return decide(newDecision(state, unit), unit);
    });
  }
}
