import { Injectable } from '@nestjs/common';
import type { StandingsQuery } from '@scorebook/contracts';
import { isBracket, stagesOf, standingsOf, tournament, type Standing, type TournamentState } from '@scorebook/domain';
import { Streams } from '@scorebook/server-kernel';
import { tournamentRefusal } from '../refusals';
import { TournamentViews, type TournamentStep } from '../views/tournament-views';

export interface StandingsReading {
  readonly position: number;
  readonly state: TournamentState;
  readonly throughRound?: number;
  readonly rows: readonly Standing[];
}

function lastRoundOf(state: TournamentState): number {
  return isBracket(state) ? Math.max(0, ...stagesOf(state).values()) : state.published;
}

/**
 * A round's table is published when the next round is, or when the tournament first finishes. Where no rounds are
 * published, it is when the round's last result came in.
 */
function closesRound({ event, before, after }: TournamentStep, round: number): boolean {
  if (isBracket(after) || after.rules.league) {
    if (event.type !== 'tournament.result-recorded' && event.type !== 'tournament.fixture-passed') return false;
    const stages = stagesOf(after);
    return after.fixtures.every(({ id, status }) => status === 'done' || (stages.get(id) ?? 0) > round);
  }
  if (event.type === 'tournament.finished') return after.published === round;
  return event.type === 'tournament.round-published' && before.published === round && after.published > round;
}

/** Standings now, at a position of the log, or after a round. */
@Injectable()
export class StandingsReader {
  constructor(
    private readonly streams: Streams,
    private readonly tournaments: TournamentViews,
  ) {}

  async read(id: string, { at, round, as }: StandingsQuery): Promise<StandingsReading> {
    const { asOf, standings, state: current } = await this.tournaments.read(id);
    if (at === undefined && round === undefined)
      return { position: asOf, state: current, rows: JSON.parse(standings) as Standing[] };

    const asked = at ?? (round !== undefined && as === 'published' ? await this.publication(id, round) : undefined);
    const position = Math.min(asked ?? asOf, asOf);
    const state =
      position === asOf ? current : await this.streams.stateAt(tournament, id, { throughPosition: position });
    // The tournament did not exist yet.
    if (!state) return { position, state: current, rows: [] };
    if (round !== undefined && round > lastRoundOf(state))
      throw tournamentRefusal('round-not-reached', { rounds: lastRoundOf(state) });
    return { position, state, throughRound: round, rows: standingsOf(state, round) };
  }

  private async publication(id: string, round: number): Promise<number | undefined> {
    let position: number | undefined;
    for await (const step of this.tournaments.steps(id)) {
      const { event } = step;
      if (event.type === 'tournament.round-voided' && event.data.round <= round) position = undefined;
      if (position === undefined && closesRound(step, round)) position = event.position;
    }
    return position;
  }
}
