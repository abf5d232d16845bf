import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';

/** Well within the time for which an announcement holds. */
export const ANNOUNCE_MS = 15_000;

/** Which games the workers have engines for. The api cannot look for itself, as it may be on another machine. */
@Injectable()
export class ReviewWorkers {
  constructor(private readonly database: Database) {}

  async announce(id: string, kinds: readonly string[]): Promise<void> {
    await this.database.query(
      `WITH gone AS (DELETE FROM review_workers WHERE expires_at < now() AND id <> $1)
       INSERT INTO review_workers (id, kinds, expires_at) VALUES ($1, $2, now() + interval '1 minute')
       ON CONFLICT (id) DO UPDATE SET kinds = $2, expires_at = excluded.expires_at`,
      [id, kinds],
    );
  }

  async withdraw(id: string): Promise<void> {
    await this.database.query(`DELETE FROM review_workers WHERE id = $1`, [id]);
  }

  async canReview(kind: string): Promise<boolean> {
    const able = await this.database.query(
      `SELECT id FROM review_workers WHERE $1 = ANY(kinds) AND expires_at > now()`,
      [kind],
    );
    return able.length > 0;
  }
}
