import { Injectable } from '@nestjs/common';
import { Database, IN_FUTURE } from '@scorebook/event-store';
import { ArrayContains } from 'typeorm';
import { ReviewWorkerEntity } from './review-worker.entity';

/** Well within the time for which an announcement holds. */
export const ANNOUNCE_MS = 15_000;

/** Which games the workers have engines for. The api cannot look for itself, as it may be on another machine. */
@Injectable()
export class ReviewWorkers {
  constructor(private readonly database: Database) {}

  async announce(id: string, kinds: readonly string[]): Promise<void> {
    // Raw SQL: the same statement removes the workers that have gone.
    await this.database.query(
      `WITH gone AS (DELETE FROM review_workers WHERE expires_at < now() AND id <> $1)
       INSERT INTO review_workers (id, kinds, expires_at) VALUES ($1, $2, now() + interval '1 minute')
       ON CONFLICT (id) DO UPDATE SET kinds = $2, expires_at = excluded.expires_at`,
      [id, kinds],
    );
  }

  async withdraw(id: string): Promise<void> {
    await this.database.repository(ReviewWorkerEntity).delete({ id });
  }

  canReview(kind: string): Promise<boolean> {
    return this.database
      .repository(ReviewWorkerEntity)
      .existsBy({ kinds: ArrayContains([kind]), expiresAt: IN_FUTURE });
  }
}
