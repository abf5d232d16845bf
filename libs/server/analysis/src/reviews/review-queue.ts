import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ReviewFault } from '@scorebook/contracts';
import type { Analysis, ReviewOutlook } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { UnitOfWork } from '@scorebook/server-kernel';

const LEASE_ENDS = `now() + interval '30 seconds'`;
const UNFINISHED = 'analysis IS NULL AND fault IS NULL';

export interface Job {
  readonly match: string;
  readonly kind: string;
  readonly record: string;
  /** With this one. */
  readonly attempts: number;
  /** Every write names it, so that a worker whose job has been taken over changes nothing. */
  readonly lease: string;
}

export interface StoredReview {
  readonly record: string;
  readonly running: boolean;
  readonly progress: number;
  readonly ahead: number;
  readonly analysis: Analysis | null;
  readonly fault: ReviewFault | null;
}

export type JobOutcome = { readonly analysis: Analysis } | { readonly fault: ReviewFault };

/** The jobs and their results. Leases go by the database's clock, which all workers share. */
@Injectable()
export class ReviewQueue {
  constructor(private readonly database: Database) {}

  /** Replaces the match's earlier review, and with it any lease on that. */
  add(unit: UnitOfWork, { match, kind, record }: Pick<Job, 'match' | 'kind' | 'record'>): void {
    unit.execute(`DELETE FROM reviews WHERE match_id = $1`, [match]);
    unit.execute(`INSERT INTO reviews (match_id, kind, record, requested_by) VALUES ($1, $2, $3, $4)`, [
      match,
      kind,
      record,
      unit.actor.id,
    ]);
  }

  async find(match: string): Promise<StoredReview | undefined> {
    const [found] = await this.database.query<StoredReview>(
      `SELECT record, leased_until > now() AS running, progress, analysis, fault,
         (SELECT count(*)::integer FROM reviews WHERE ${UNFINISHED} AND requested_at < own.requested_at) AS ahead
       FROM reviews own WHERE match_id = $1`,
      [match],
    );
    return found;
  }

  async waiting(kind: string, member: string): Promise<ReviewOutlook['waiting']> {
    const rows = await this.database.query<{ own: boolean }>(
      `SELECT requested_by = $2 AS own FROM reviews WHERE ${UNFINISHED} AND kind = $1`,
      [kind, member],
    );
    return { club: rows.length, member: rows.filter(({ own }) => own).length };
  }

  /** Takes the oldest job that nobody holds, or that of the given match. */
  async claim(kinds: readonly string[], match: string | null): Promise<Job | undefined> {
    const [job] = await this.database.query<Job>(
      `UPDATE reviews SET lease = $1, leased_until = ${LEASE_ENDS}, attempts = attempts + 1, progress = 0
       WHERE match_id = (
         SELECT match_id FROM reviews
         WHERE ${UNFINISHED} AND leased_until <= now() AND kind = ANY($2) AND match_id = coalesce($3, match_id)
         ORDER BY requested_at LIMIT 1 FOR UPDATE SKIP LOCKED)
       RETURNING match_id AS match, kind, record, attempts, lease`,
      [randomUUID(), kinds, match],
    );
    return job;
  }

  /** False when the job is no longer this worker's. */
  renew(job: Job, progress: number): Promise<boolean> {
    return this.update(job, `leased_until = ${LEASE_ENDS}, progress = $3`, [progress]);
  }

  finish(job: Job, outcome: JobOutcome): Promise<boolean> {
    const values = 'fault' in outcome ? [null, outcome.fault] : [JSON.stringify(outcome.analysis), null];
    return this.update(job, `lease = NULL, analysis = $3, fault = $4`, values);
  }

  /** An orderly stop does not count as an attempt. */
  handBack(job: Job): Promise<boolean> {
    return this.update(job, `lease = NULL, leased_until = now(), attempts = attempts - 1`);
  }

  async drop({ match, lease }: Job): Promise<void> {
    await this.database.query(`DELETE FROM reviews WHERE match_id = $1 AND lease = $2`, [match, lease]);
  }

  /** For a worker that knows itself to be the only one. */
  async endLeases(): Promise<void> {
    await this.database.query(`UPDATE reviews SET leased_until = now() WHERE ${UNFINISHED} AND leased_until > now()`);
  }

  private async update({ match, lease }: Job, changes: string, values: readonly unknown[] = []): Promise<boolean> {
    const statement = `UPDATE reviews SET ${changes} WHERE match_id = $1 AND lease = $2 RETURNING match_id`;
    return (await this.database.query(statement, [match, lease, ...values])).length > 0;
  }
}
