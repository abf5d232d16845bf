import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import type { Tags } from '@scorebook/games-core';
import { insertInto, type Change } from '../platform/change';
import { tidyName } from './name-matcher';

export interface ImportedRecord {
  readonly fingerprint: string;
  /** Takes the fingerprint's place when one of the players is erased. */
  readonly nameless?: string;
  /** Or, for a TRF file, the tournament's. */
  readonly matchId: string;
  readonly players: readonly string[];
  readonly tags: Tags;
}

const NO_EVENT = ['', '?', '-'];

/** What is looked up about imported matches. It comes from names and tags, so it is kept out of the log and is erasable. */
@Injectable()
export class ImportedRecords {
  constructor(private readonly database: Database) {}

  /** The id of the match that each known fingerprint became. */
  async matchesOf(fingerprints: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.database.query<{ fingerprint: string; match_id: string }>(
      `SELECT fingerprint, match_id FROM import_fingerprints WHERE fingerprint = ANY($1)`,
      [fingerprints],
    );
    return new Map(rows.map((row) => [row.fingerprint, row.match_id]));
  }

  /** The fingerprint's key stops two nodes from importing the same match at the same moment. */
  add(change: Change, { fingerprint, nameless, matchId, players, tags }: ImportedRecord): void {
    const row = { match_id: matchId, subjects: players };
    change.insert(insertInto('import_fingerprints'), { ...row, fingerprint, nameless });
    const event = tidyName(tags.Event ?? '');
    if (!NO_EVENT.includes(event)) change.insert(insertInto('file_events'), { ...row, event });
  }

  forget(change: Change, matchId: string): void {
    for (const table of ['import_fingerprints', 'file_events'])
      change.execute(`DELETE FROM ${table} WHERE match_id = $1`, [matchId]);
  }
}
