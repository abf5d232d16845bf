import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import type { Change } from '../platform/change';

/** Which match each imported record became. A fingerprint covers names, so it is kept out of the log and is erasable. */
@Injectable()
export class Fingerprints {
  constructor(private readonly database: Database) {}

  async matchesOf(fingerprints: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.database.query<{ fingerprint: string; match_id: string }>(
      `SELECT fingerprint, match_id FROM import_fingerprints WHERE fingerprint = ANY($1)`,
      [fingerprints],
    );
    return new Map(rows.map((row) => [row.fingerprint, row.match_id]));
  }

  /** The primary key stops two nodes from importing the same match at the same moment. */
  add(change: Change, fingerprint: string, matchId: string, players: readonly string[]): void {
    change.execute(`INSERT INTO import_fingerprints (fingerprint, match_id, subjects) VALUES ($1, $2, $3)`, [
      fingerprint,
      matchId,
      players,
    ]);
  }

  forgetMatch(change: Change, matchId: string): void {
    change.execute(`DELETE FROM import_fingerprints WHERE match_id = $1`, [matchId]);
  }
}
