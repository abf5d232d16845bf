import { Injectable } from '@nestjs/common';
import { Database, type RawRow } from '@scorebook/event-store';
import type { BySeat } from '@scorebook/games-core';
import { reviewableRecord, type ReviewFigures } from '@scorebook/review';
import { storedAnalysis, type ReviewEntity } from '@scorebook/server-analysis';
import { TextEntity, Views } from '@scorebook/server-kernel';
import { MatchEntity, MATCHES, MatchRecords } from '@scorebook/server-play';
import { TournamentEntity, tournamentRefusal, TOURNAMENTS } from '@scorebook/server-tournaments';
import { LRUCache } from 'lru-cache';
import { Any } from 'typeorm';

const CACHED_MATCHES = 20_000;

/** A finished match with moves, and how its review stands. */
export interface ReviewState {
  readonly id: string;
  readonly kind: string;
  readonly row: MatchEntity;
  /** Of its moves as they are now. A review of other moves counts as none. */
  readonly digest: string;
  /** Of the club's engine. */
  readonly status: 'none' | 'waiting' | 'failed' | 'done';
  /** The engine's, or else those that came with the match's file. */
  readonly figures: BySeat<ReviewFigures> | null;
  readonly unproven: boolean;
}

/** What only the match's whole record tells. */
interface Moves {
  readonly digest: string | null;
  readonly fromFile: { readonly notes: string; readonly figures: BySeat<ReviewFigures> } | null;
}

type Job = RawRow<ReviewEntity, 'matchId' | 'record' | 'fault'> & {
  readonly figures: BySeat<ReviewFigures> | null;
  readonly unproven: true | null;
};

function statusOf(job: Job | undefined): ReviewState['status'] {
  if (!job) return 'none';
  return job.figures ? 'done' : job.fault ? 'failed' : 'waiting';
}

@Injectable()
export class ReviewStates {
  /** By a match's id, and the position of its latest event. */
  private readonly moves = new LRUCache<string, Moves>({ max: CACHED_MATCHES });

  constructor(
    private readonly database: Database,
    private readonly records: MatchRecords,
    private readonly views: Views,
  ) {}

  async listed(id: string): Promise<TournamentEntity> {
    await this.views.current(MATCHES, TOURNAMENTS);
    const listed = await this.database.repository(TournamentEntity).findOneBy({ id });
    if (!listed) throw tournamentRefusal('tournament-not-found');
    return listed;
  }

  /** In the order of play. */
  async inTournament(id: string): Promise<{ kind: string; states: ReviewState[] }> {
    const listed = await this.listed(id);
    const rows = await this.database
      .repository(MatchEntity)
      .find({ where: { tournament: id, phase: 'over', begun: true }, order: { playedOn: 'ASC', position: 'ASC' } });
    return { kind: listed.summary.kind, states: await this.of(rows) };
  }

  /** Leaves out the matches that have nothing to review. */
  async of(rows: readonly MatchEntity[]): Promise<ReviewState[]> {
    const read: (Moves & { row: MatchEntity })[] = [];
    // One at a time, so that play goes on between them.
    for (const row of rows) if (row.summary.games > 0) read.push({ row, ...(await this.movesOf(row)) });
    const jobs = await this.jobsOf(read.map(({ row }) => row.id));
    const notes = await this.remainingNotes(read.flatMap(({ fromFile }) => fromFile?.notes ?? []));
    return read.flatMap(({ row, digest, fromFile }) => {
      if (digest === null) return [];
      const found = jobs.get(row.id);
      const job = found?.record === digest ? found : undefined;
      const figures = job?.figures ?? (fromFile && notes.has(fromFile.notes) ? fromFile.figures : null);
      return {
        id: row.id,
        kind: row.kind,
        row,
        digest,
        status: statusOf(job),
        figures,
        unproven: job?.unproven ?? false,
      };
    });
  }

  private async movesOf({ id, position }: MatchEntity): Promise<Moves> {
    const known = this.moves.get(`${id} ${position}`);
    if (known) return known;
    const record = await this.records.read(id);
    const [digest, stored, { notes }] = [reviewableRecord(record), storedAnalysis(record), record.state];
    const moves = {
      digest: digest.ok ? digest.value : null,
      fromFile: stored && notes !== null ? { notes, figures: stored.figures } : null,
    };
    this.moves.set(`${id} ${position}`, moves);
    return moves;
  }

  private async jobsOf(ids: readonly string[]): Promise<Map<string, Job>> {
    // Raw SQL: the figures are a small part of an analysis.
    const jobs = await this.database.query<Job>(
      `SELECT match_id, record, fault, analysis -> 'figures' AS figures, analysis -> 'engine' -> 'unproven' AS unproven
       FROM reviews WHERE match_id = ANY($1)`,
      [ids],
    );
    return new Map(jobs.map((job) => [job.match_id, job]));
  }

  /** An erasure removes a file's notes, and its review with them, without an event in the match. */
  private async remainingNotes(keys: readonly string[]): Promise<Set<string>> {
    if (keys.length === 0) return new Set();
    const rows = await this.database.repository(TextEntity).pick(['key'], { where: { key: Any(keys) } });
    return new Set(rows.map(({ key }) => key));
  }
}
