import { Injectable } from '@nestjs/common';
import type { TournamentSummary } from '@scorebook/contracts';
import { streamOf, tournament, type TournamentEvent, type TournamentState } from '@scorebook/domain';
import { Database, EventStore, type RawRow, type StoredEvent } from '@scorebook/event-store';
import { Streams, Texts, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchEntity, MATCHES, type BareSummary } from '@scorebook/server-play';
import { Not } from 'typeorm';
import { tournamentRefusal } from '../refusals';
import { ADVANCE_WINNERS } from '../writer/advance-winners.process';
import type { BareTournament, TournamentEntity } from './tournament.entity';
import { TOURNAMENTS } from './tournaments.projection';

export interface TournamentReading extends Pick<TournamentEntity, 'position' | 'summary'> {
  /** As JSON, since most readers do not need them. */
  readonly standings: string;
  /** The position of the log that it reflects. */
  readonly asOf: number;
  readonly state: TournamentState;
}

export interface TournamentStep {
  readonly event: TournamentEvent & Omit<StoredEvent, 'type' | 'data'>;
  readonly before: TournamentState;
  readonly after: TournamentState;
}

@Injectable()
export class TournamentViews {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly store: EventStore,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async current(): Promise<void> {
    await this.views.preferablyAfter(ADVANCE_WINNERS);
    await this.views.current(TOURNAMENTS, MATCHES);
  }

  /** The projection's row, with the tournament's state at the same version. */
  async read(id: string): Promise<TournamentReading> {
    await this.current();
    // Raw: one statement reads the row and the projection's checkpoint, so that the two agree.
    const [row] = await this.database.query<Omit<RawRow<TournamentEntity>, 'id'> & { asOf: number }>(
      `SELECT t.position, t.version, summary, standings, c.position AS "asOf"
       FROM tournaments t, projection_checkpoints c WHERE id = $1 AND c.name = $2`,
      [id, TOURNAMENTS],
    );
    const state = row && (await this.streams.stateAt(tournament, id, { throughVersion: row.version }));
    if (!state) throw tournamentRefusal('tournament-not-found');
    return { ...row, summary: JSON.parse(row.summary) as BareTournament, state };
  }

  /** Each event after the first, with the states around it. */
  async *steps(id: string): AsyncGenerator<TournamentStep> {
    let before: TournamentState | null = null;
    for (const stored of await this.store.readStream(streamOf(tournament, id))) {
      const event = stored as TournamentStep['event'];
      const after: TournamentState = tournament.evolve(before, event, event);
      if (before) yield { event, before, after };
      before = after;
    }
  }

  async matchesInPlay(id: string): Promise<Map<string, BareSummary>> {
    const rows = await this.database
      .repository(MatchEntity)
      .findBy({ tournament: id, begun: true, phase: Not('over') });
    return new Map(rows.map((match) => [match.id, match.summary]));
  }

  async summaries(rows: readonly Pick<TournamentEntity, 'summary'>[]): Promise<TournamentSummary[]> {
    const bare = rows.map(({ summary }) => summary);
    const names = await this.texts.find<string>(bare.map(({ id }) => streamOf(tournament, id)));
    const person = await this.people.lookUp(bare.flatMap(({ winner }) => winner ?? []));
    return bare.map((each) => ({
      ...each,
      name: names.get(streamOf(tournament, each.id)) ?? '',
      winner: each.winner === null ? null : person(each.winner),
    }));
  }
}
