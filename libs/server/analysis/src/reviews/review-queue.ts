import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ReviewFault } from '@scorebook/contracts';
import type { Analysis, ReviewOutlook } from '@scorebook/review';
import { Database, IN_FUTURE, secondsFromNow, type Repository } from '@scorebook/event-store';
import type { UnitOfWork } from '@scorebook/server-kernel';
import { IsNull, type QueryDeepPartialEntity } from 'typeorm';
import { ReviewEntity } from './review.entity';

const LEASE_SECONDS = 30;
const UNFINISHED = { analysis: IsNull(), fault: IsNull() };
const UNFINISHED_SQL = 'analysis IS NULL AND fault IS NULL';

export interface Job extends Readonly<Pick<ReviewEntity, 'kind' | 'record'>> {
  readonly match: string;
  /** Including this one. */
  readonly attempts: number;
  /** Every write names it, so that a worker whose job has been taken over changes nothing. */
  readonly lease: string;
}

export interface StoredReview extends Readonly<Pick<ReviewEntity, 'record' | 'progress' | 'analysis' | 'fault'>> {
  readonly running: boolean;
  readonly ahead: number;
}

export type JobOutcome = { readonly analysis: Analysis } | { readonly fault: ReviewFault };

/** The jobs and their results. Leases go by the database's clock, which all workers share. */
@Injectable()
export class ReviewQueue {
  constructor(private readonly database: Database) {}

  /** Replaces the match's earlier review, and with it any lease on that. */
  add(unit: UnitOfWork, { match, kind, record }: Pick<Job, 'match' | 'kind' | 'record'>, tournament?: string): void {
    unit.write(ReviewEntity, async (reviews) => {
      await reviews.delete({ matchId: match });
      await reviews.insert({ matchId: match, kind, record, requestedBy: unit.actor.id, tournament });
    });
  }

  async find(match: string): Promise<StoredReview | undefined> {
    // Raw SQL: one statement also counts the jobs ahead of it.
    const [found] = await this.database.query<StoredReview>(
      `SELECT record, leased_until > now() AS running, progress, analysis, fault,
         (SELECT count(*)::integer FROM reviews WHERE ${UNFINISHED_SQL}
           AND (tournament IS NOT NULL, requested_at) < (own.tournament IS NOT NULL, own.requested_at)) AS ahead
       FROM reviews own WHERE match_id = $1`,
      [match],
    );
    return found;
  }

  async waiting(kind: string, member: string): Promise<ReviewOutlook['waiting']> {
    const rows = await this.reviews().pick(['requestedBy'], { where: { ...UNFINISHED, kind, tournament: IsNull() } });
    return { club: rows.length, member: rows.filter(({ requestedBy }) => requestedBy === member).length };
  }

  /** Takes the oldest job that nobody holds, a tournament's last, or that of the given match. */
  async claim(kinds: readonly string[], match: string | null): Promise<Job | undefined> {
    // Raw SQL: picking, locking and leasing the job must be one statement.
    const [job] = await this.database.query<Job>(
      `UPDATE reviews SET lease = $1, leased_until = now() + make_interval(secs => $4), attempts = attempts + 1, progress = 0
       WHERE match_id = (
         SELECT match_id FROM reviews
         WHERE ${UNFINISHED_SQL} AND leased_until <= now() AND kind = ANY($2) AND match_id = coalesce($3, match_id)
         ORDER BY tournament IS NOT NULL, requested_at LIMIT 1 FOR UPDATE SKIP LOCKED)
       RETURNING match_id AS match, kind, record, attempts, lease`,
      [randomUUID(), kinds, match, LEASE_SECONDS],
    );
    return job;
  }

  /** False when the job is no longer this worker's. */
  renew(job: Job, progress: number): Promise<boolean> {
    return this.update(job, { leasedUntil: secondsFromNow(LEASE_SECONDS), progress });
  }

  finish(job: Job, outcome: JobOutcome): Promise<boolean> {
    return this.update(job, { lease: null, analysis: null, fault: null, ...outcome });
  }

  /** An orderly stop does not count as an attempt. */
  handBack(job: Job): Promise<boolean> {
    return this.update(job, { lease: null, leasedUntil: secondsFromNow(0), attempts: () => 'attempts - 1' });
  }

  async drop({ match, lease }: Job): Promise<void> {
    await this.reviews().delete({ matchId: match, lease });
  }

  /** One that is running stops at the next renewal of its lease. */
  async dropAllOf(tournament: string): Promise<void> {
    await this.reviews().delete({ ...UNFINISHED, tournament });
  }

  /** For a worker that knows itself to be the only one. */
  async endLeases(): Promise<void> {
    await this.reviews().update({ ...UNFINISHED, leasedUntil: IN_FUTURE }, { leasedUntil: secondsFromNow(0) });
  }

  private async update({ match, lease }: Job, changes: QueryDeepPartialEntity<ReviewEntity>): Promise<boolean> {
    return (await this.reviews().update({ matchId: match, lease }, changes)).affected === 1;
  }

  private reviews(): Repository<ReviewEntity> {
    return this.database.repository(ReviewEntity);
  }
}
