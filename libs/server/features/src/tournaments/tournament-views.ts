import { Injectable } from '@nestjs/common';
import type { TournamentSummary } from '@scorebook/contracts';
import { streamOf, tournament } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { MATCHES } from '../matches/matches.projection';
import { People } from '../platform/people';
import { refusal } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { Views } from '../platform/views';
import { ADVANCE_WINNERS } from './advance-winners.process';
import { TOURNAMENTS, type BareTournament } from './tournaments.projection';

export interface TournamentRow {
  /** Where in the log the tournament was created. */
  readonly position: number;
  readonly summary: string;
  readonly state: string;
  readonly standings: string;
}

@Injectable()
export class TournamentViews {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async current(): Promise<void> {
    await this.views.preferablyAfter(ADVANCE_WINNERS);
    await this.views.current(TOURNAMENTS, MATCHES);
  }

  /** `asOf` is the position of the log that the row reflects. */
  async row(id: string): Promise<TournamentRow & { asOf: number }> {
    await this.current();
    const [row] = await this.database.query<TournamentRow & { asOf: number }>(
      `SELECT t.position, summary, state, standings, c.position AS "asOf"
       FROM tournaments t, projection_checkpoints c WHERE id = $1 AND c.name = $2`,
      [id, TOURNAMENTS],
    );
    if (!row) throw refusal('tournament-not-found');
    return row;
  }

  async summaries(rows: readonly Pick<TournamentRow, 'summary'>[]): Promise<TournamentSummary[]> {
    const bare = rows.map(({ summary }) => JSON.parse(summary) as BareTournament);
    const names = await this.texts.find<string>(bare.map(({ id }) => streamOf(tournament, id)));
    const person = await this.people.lookUp(bare.flatMap(({ winner }) => winner ?? []));
    return bare.map((each) => ({
      ...each,
      name: names.get(streamOf(tournament, each.id)) ?? '',
      winner: each.winner === null ? null : person(each.winner),
    }));
  }
}
