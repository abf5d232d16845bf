import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { congress } from '@scorebook/congress';
import type { Fixture, TournamentSummary } from '@scorebook/contracts';
import { streamOf, tournament, type TournamentEvent, type TournamentState } from '@scorebook/domain';
import { Database, EventStore, prepared, type StoredEvent } from '@scorebook/event-store';
import { SharedReads, Streams, Texts, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchEntity, MATCHES } from '@scorebook/server-play';
import { Not } from 'typeorm';
import { tournamentRefusal } from '../refusals';
import { ADVANCE_WINNERS } from '../writer/advance-winners.process';
import { entrantName } from './entrant-names';
import type { BareTournament, TournamentEntity } from './tournament.entity';
import { TOURNAMENTS } from './tournaments.projection';

const STEPS_AT_ONCE = 250;

export interface TournamentReading {
  readonly state: TournamentState;
  readonly version: number;
  /** Of its last event, which stands for the state in a view's inputs. */
  readonly hash: string;
  /** Stands for all names and texts there. */
  readonly stamp: string;
  /** The position of its last event. */
  readonly changedAt: number;
  /** The latest position of the log at which it stood so. */
  readonly asOf: number;
}

/** The score of each match that is being played online, by id. */
export type InPlay = ReadonlyMap<string, Fixture['score']>;

export interface TournamentStep {
  readonly event: TournamentEvent & Omit<StoredEvent, 'type' | 'data'>;
  readonly before: TournamentState;
  readonly after: TournamentState;
}

/** Raw: one statement, so that the positions agree. */
const AROUND_VERSION = prepared(`
  SELECT stamp, (SELECT position FROM events WHERE stream = $1 AND version = $2) AS "changedAt",
    coalesce((SELECT position - 1 FROM events WHERE stream = $1 AND version = $2 + 1), position) AS "asOf"
  FROM text_stamp, log_head`);

function winnersOf({ winner, winnersPartner }: BareTournament): string[] {
  return [winner, winnersPartner].filter((person) => typeof person === 'string');
}

@Injectable()
export class TournamentViews {
  private readonly readings = new SharedReads((id) => this.load(id));
  private readonly inPlay = new SharedReads((id) => this.findInPlay(id));

  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly store: EventStore,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  /** For those who read the table of tournaments. */
  async current(): Promise<void> {
    await this.views.preferablyAfter(ADVANCE_WINNERS);
    await this.views.current(TOURNAMENTS);
  }

  /** From its stream, with every write that was acknowledged before the call. */
  read(id: string): Promise<TournamentReading> {
    return this.readings.read(id);
  }

  matchesInPlay(id: string): Promise<InPlay> {
    return this.inPlay.read(id);
  }

  /** Each event after the first, or after an earlier step, with the states around it. Other work runs in between. */
  async *steps(id: string, from?: TournamentStep): AsyncGenerator<TournamentStep> {
    let before = from?.after ?? null;
    for (let afterVersion = from?.event.version ?? 0; ; afterVersion += STEPS_AT_ONCE) {
      const range = { afterVersion, throughVersion: afterVersion + STEPS_AT_ONCE };
      const events = (await this.store.readStream(streamOf(tournament, id), range)) as TournamentStep['event'][];
      for (const event of events) {
        const after: TournamentState = tournament.evolve(before, event, event);
        if (before) yield { event, before, after };
        before = after;
      }
      if (events.length < STEPS_AT_ONCE) return;
      await setImmediate();
    }
  }

  async summaries(rows: readonly Pick<TournamentEntity, 'summary'>[]): Promise<TournamentSummary[]> {
    const bare = rows.map(({ summary }) => summary);
    const names = await this.texts.find<string>(
      bare.flatMap(({ id, congress: of }) => [streamOf(tournament, id), ...(of ? [streamOf(congress, of)] : [])]),
    );
    const person = await this.people.lookUp(bare.flatMap(winnersOf));
    return bare.map((summary) => {
      const { winner, winnersPartner: _, congress: of, ...others } = summary;
      return {
        ...others,
        name: names.get(streamOf(tournament, summary.id)) ?? '',
        congress: of ? { id: of, name: names.get(streamOf(congress, of)) ?? '' } : undefined,
        winner: winner === null ? null : { ...person(winner), name: entrantName(winnersOf(summary).map(person)) },
      };
    });
  }

  private async load(id: string): Promise<TournamentReading> {
    await this.views.preferablyAfter(ADVANCE_WINNERS);
    const { state, head } = await this.streams.load(tournament, id);
    const [row] = await this.database.query<Pick<TournamentReading, 'stamp' | 'changedAt' | 'asOf'>>(AROUND_VERSION, [
      streamOf(tournament, id),
      head.version,
    ]);
    if (!row || !state || state.status === 'discarded') throw tournamentRefusal('tournament-not-found');
    return { ...row, state, version: head.version, hash: head.hash ?? '' };
  }

  private async findInPlay(id: string): Promise<InPlay> {
    await this.views.current(MATCHES);
    const rows = await this.database
      .repository(MatchEntity)
      .pick(['id', 'summary'], { where: { tournament: id, begun: true, phase: Not('over') }, order: { id: 'ASC' } });
    return new Map(rows.map((match) => [match.id, match.summary.score]));
  }
}
