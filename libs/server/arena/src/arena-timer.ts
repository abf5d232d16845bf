import { Injectable } from '@nestjs/common';
import {
  match,
  matchesToWatch,
  noShowsIn,
  resumeAfterOutage,
  tickArena,
  type MatchState,
  type TournamentEvent,
  type TournamentState,
  type Watch,
} from '@scorebook/domain';
import { arena } from '@scorebook/formats-arena';
import { ok, type Result } from '@scorebook/games-core';
import { Streams, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { newDecision, TournamentTimers } from '@scorebook/server-tournaments';
import { Uptime } from './uptime';

/** Pairs the players who wait, forfeits those who do not come, and ends the arena. */
@Injectable()
export class ArenaTimer {
  private readonly uptime = new Uptime();

  constructor(
    private readonly matches: MatchWriter,
    private readonly streams: Streams,
    timers: TournamentTimers,
  ) {
    // Games under way are watched at every sweep.
    timers.offer(arena.id, (state, unit) => this.tick(state, unit), { retryMs: 0 });
  }

  private async tick(state: TournamentState, unit: UnitOfWork): Promise<Result<TournamentEvent[]>> {
    const decision = newDecision(state, unit);
    const now = Date.parse(decision.when.at);
    const watch: Watch = { now, steadyNow: unit.now, upSince: this.uptime.since(now) };
    const idle: MatchState[] = [];
    for (const id of await this.stalled(state, watch)) {
      const loaded = await this.matches.load(unit, id);
      idle.push(await this.matches.record(unit, loaded, resumeAfterOutage(loaded, watch)));
    }
    return ok(tickArena(decision, idle, watch));
  }

  /** Looks outside the unit of work, which would otherwise start again with every move in any game. */
  private async stalled(state: TournamentState, watch: Watch): Promise<string[]> {
    const states = await Promise.all(matchesToWatch(state, watch.now).map((id) => this.streams.stateOf(match, id)));
    return states.flatMap((each) =>
      each && noShowsIn(state, each, watch).length + resumeAfterOutage(each, watch).length > 0 ? [each.id] : [],
    );
  }
}
