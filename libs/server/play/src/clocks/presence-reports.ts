import { Injectable } from '@nestjs/common';
import { Database, prepared, UNSYNCED, type RawRow } from '@scorebook/event-store';
import type { Seat } from '@scorebook/games-core';
import { steadyClock } from '@scorebook/server-kernel';
import type { PresenceEntity } from '../matches/presence.entity';

const GATHER_MS = 1000;

/**
 * Rows are locked in key order, so that two nodes cannot deadlock. The commit does not wait for the disk, since pages
 * report again after a crash.
 */
const SAVE = prepared(`
  INSERT INTO presence AS p SELECT * FROM json_populate_recordset(NULL::presence, $1) ORDER BY match_id, seat
  ON CONFLICT (match_id, seat) DO UPDATE SET seen_at = greatest(p.seen_at, excluded.seen_at) RETURNING ${UNSYNCED}`);

/** Every player's page reports every three seconds, so a second's reports are stored together. */
@Injectable()
export class PresenceReports {
  private readonly unsaved = new Map<string, RawRow<PresenceEntity>>();
  private savedAt = -Infinity;

  constructor(private readonly database: Database) {}

  note(id: string, seat: Seat): void {
    this.unsaved.set(`${seat}${id}`, { match_id: id, seat, seen_at: steadyClock.now() });
  }

  async saveIfDue(): Promise<void> {
    if (performance.now() - this.savedAt >= GATHER_MS) await this.save();
  }

  async save(): Promise<void> {
    if (this.unsaved.size === 0) return;
    const rows = JSON.stringify([...this.unsaved.values()]);
    this.unsaved.clear();
    this.savedAt = performance.now();
    await this.database.query(SAVE, [rows]);
  }
}
