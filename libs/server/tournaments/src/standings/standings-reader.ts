import { Injectable } from '@nestjs/common';
import type { StandingsQuery } from '@scorebook/contracts';
import {
  closesRound,
  lastRoundReached,
  standingsOf,
  tournament,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';
import { Streams } from '@scorebook/server-kernel';
import { tournamentRefusal } from '../refusals';
import { TournamentViews } from '../views/tournament-views';

export interface StandingsReading {
  readonly position: number;
  readonly state: TournamentState;
  readonly throughRound?: number;
  readonly rows: readonly Standing[];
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
    if (round !== undefined && round > lastRoundReached(state))
      throw tournamentRefusal('round-not-reached', { rounds: lastRoundReached(state) });
    return { position, state, throughRound: round, rows: standingsOf(state, round) };
  }

  private async publication(id: string, round: number): Promise<number | undefined> {
    let position: number | undefined;
    for await (const { before, event, after } of this.tournaments.steps(id)) {
      if (event.type === 'tournament.round-voided' && event.data.round <= round) position = undefined;
      if (position === undefined && closesRound(before, event, after, round)) position = event.position;
    }
    return position;
  }
}
