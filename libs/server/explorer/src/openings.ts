import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database, prepared, type RawRow } from '@scorebook/event-store';
import { PositionIndex, type MatchEntry } from '@scorebook/explorer';
import { SharedReads, type BackgroundJob } from '@scorebook/server-kernel';
import { EXPLORER, EXPLORER_VERSION } from './explorer.projection';
import type { OpeningEntity } from './opening.entity';

/** Few enough that a move never waits long for the embedded database. */
const ROWS_AT_ONCE = 200;
const REFRESH_MS = 5000;

/** Raw SQL: the same statement leaves out the rows of an earlier version, which a worker has yet to remove. */
const CHANGED = prepared(`SELECT match_id, position, entry FROM openings
  WHERE position > $1 AND EXISTS (SELECT FROM projection_checkpoints WHERE name = $2 AND version = $3)
  ORDER BY position LIMIT ${ROWS_AT_ONCE}`);

/** This process's copy of the table `openings`, which it keeps up by reading the rows that have changed. */
@Injectable()
export class Openings implements BackgroundJob, OnModuleDestroy {
  readonly index = new PositionIndex();
  private readonly reads = new SharedReads(() => this.readChanges());
  private reached = 0;
  private timer?: NodeJS.Timeout;
  private stopped = false;

  constructor(private readonly database: Database) {}

  /** So that no reader has to wait for the whole table, after a start or an import. A reader reports any failure. */
  startServing(): Promise<void> {
    this.timer ??= setInterval(() => void this.refresh().catch(() => {}), REFRESH_MS).unref();
    return Promise.resolve();
  }

  /** Takes in all that the table holds at the time of the call. */
  refresh(): Promise<void> {
    return this.reads.read(EXPLORER);
  }

  onModuleDestroy(): void {
    this.stopped = true;
    clearInterval(this.timer);
  }

  private async readChanges(): Promise<void> {
    while (!this.stopped) {
      const rows = await this.database.query<RawRow<OpeningEntity>>(CHANGED, [
        this.reached,
        EXPLORER,
        EXPLORER_VERSION,
      ]);
      for (const { match_id: id, position, entry } of rows) {
        this.index.set(id, position, entry === null ? null : (JSON.parse(entry) as MatchEntry));
        this.reached = position;
      }
      if (rows.length < ROWS_AT_ONCE) return;
      await nextTurn();
    }
  }
}
