import { Injectable } from '@nestjs/common';
import type { StandingsQuery, TableQuery } from '@scorebook/contracts';
import { standingsOf, tournament, type Standing, type TournamentState } from '@scorebook/domain';
import { closesRound, lastRoundReached } from '@scorebook/rounds';
import { SharedAnswers, Streams, type SharedAnswer } from '@scorebook/server-kernel';
import { tournamentRefusal } from '../refusals';
import { TournamentViews, type TournamentReading } from '../views/tournament-views';
import { currentStandings } from '../views/current-standings';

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
    private readonly answers: SharedAnswers,
    private readonly streams: Streams,
    private readonly tournaments: TournamentViews,
  ) {}

  async read(id: string, when: StandingsQuery): Promise<StandingsReading> {
    return this.from(await this.tournaments.read(id), when);
  }

  /** One of the tables that are made from the standings, for all who ask for the same one. */
  async share<Table>(
    name: string,
    id: string,
    { position, ...when }: TableQuery,
    make: (reading: StandingsReading) => Promise<Table>,
  ): Promise<SharedAnswer<Table>> {
    const reading = await this.tournaments.read(id);
    const { at = Infinity, round, as } = when;
    const asOf = position === 'tournament' ? reading.changedAt : reading.asOf;
    const view = {
      name: [name, id, when.at, round, as, position],
      // Later events do not change the past.
      inputs: [reading.stamp, Math.min(at, asOf)],
    };
    return this.answers.get(view, async () => make(await this.from({ ...reading, asOf }, when)));
  }

  private async from(
    { state: current, changedAt, asOf }: TournamentReading,
    { at, round, as }: StandingsQuery,
  ): Promise<StandingsReading> {
    const { id } = current;
    const asked = at ?? (round !== undefined && as === 'published' ? await this.publication(id, round) : undefined);
    const position = Math.min(asked ?? asOf, asOf);
    const state =
      position >= changedAt ? current : await this.streams.stateAt(tournament, id, { throughPosition: position });
    // The tournament did not exist yet.
    if (!state) return { position, state: current, rows: [] };
    if (round !== undefined && round > lastRoundReached(state))
      throw tournamentRefusal('round-not-reached', { rounds: lastRoundReached(state) });
    return {
      position,
      state,
      throughRound: round,
      rows: round === undefined ? currentStandings(state) : standingsOf(state, round),
    };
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
