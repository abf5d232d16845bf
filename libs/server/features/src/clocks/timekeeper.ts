import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { callFlag, excuseOutage, notePresence, SYSTEM, type MatchEvent, type MatchState } from '@scorebook/domain';
import { Database, messageOf } from '@scorebook/event-store';
import type { Seat } from '@scorebook/games-core';
import { MatchWriter } from '../matches/match-writer';
import { Changes } from '../platform/changes';

const SWEEP_MS = 250;
const HEARTBEAT_MS = 1000;
/** A silence this long means that the server was down, asleep or cut off from its database. */
const OUTAGE_MS = 5000;
/** Pages report every three seconds. */
const ABSENCE_MS = 8000;

type Ruling = (state: MatchState, now: number) => MatchEvent[] | Promise<MatchEvent[]>;

/** Calls flags, notes disconnections and excuses outages. It only proposes: the match itself decides what is due. */
@Injectable()
export class Timekeeper implements OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private sweeping: Promise<void> | null = null;
  private sweptAt = 0;
  private wasDown = false;
  private fault: string | null = null;

  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly matches: MatchWriter,
  ) {}

  /** `wasDown` says that nobody could play before this start, however short the gap. */
  async start(wasDown: boolean): Promise<void> {
    this.wasDown = wasDown;
    await this.sweep();
    this.timer = setInterval(() => void this.sweepOrReport(), SWEEP_MS);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping?.catch(() => {});
  }

  /** When a laptop wakes, a move can arrive before the next sweep, and must not be charged for the sleep. */
  async noticeOutage(): Promise<void> {
    for (let tries = 0; this.timer && tries < 2 && Date.now() - this.sweptAt > OUTAGE_MS; tries++) await this.sweep();
  }

  private async sweepOrReport(): Promise<void> {
    const fault = await this.sweep().then(() => null, messageOf);
    if (fault !== null && fault !== this.fault)
      console.error(`The clocks cannot be checked, and will be tried again: ${fault}`);
    this.fault = fault;
  }

  private sweep(): Promise<void> {
    return (this.sweeping ??= this.sweepOnce().finally(() => (this.sweeping = null)));
  }

  private async sweepOnce(): Promise<void> {
    // Only what was due at this moment is acted on, in case the sweep itself is held up.
    const now = Date.now();
    const [timing] = await this.database.query<{
      alive_at: number;
      next_due: number | null;
      oldest_seen: number | null;
    }>(
      `SELECT alive_at, (SELECT min(due_at) FROM deadlines) AS next_due, (SELECT min(seen_at) FROM presence) AS oldest_seen FROM heartbeat`,
    );
    const { alive_at: beat = 0, next_due: nextDue = null, oldest_seen: oldestSeen = null } = timing ?? {};
    // A heartbeat from the future means that the computer's clock was set back, so it proves nothing.
    const aliveAt = beat > now + HEARTBEAT_MS ? 0 : beat;
    if (this.wasDown || now - aliveAt > OUTAGE_MS) await this.excuseOutages(aliveAt, now);
    this.wasDown = false;
    // With no clock running there is nothing to be alive for, and the disk can rest.
    if (nextDue !== null && now - aliveAt >= HEARTBEAT_MS)
      await this.database.query(`UPDATE heartbeat SET alive_at = $1`, [now]);
    if (nextDue !== null && nextDue <= now) await this.callFlags(now);
    if (oldestSeen !== null && oldestSeen < now - ABSENCE_MS) await this.noteAbsences(now);
    this.sweptAt = now;
  }

  private async excuseOutages(aliveAt: number, sweptAt: number): Promise<void> {
    const running = await this.database.query<{ match_id: string }>(`SELECT match_id FROM deadlines`);
    const excuse: Ruling = (state, now) => {
      // A clock that was pressed since the last heartbeat shows that the server was alive then.
      const lastAlive = Math.max(aliveAt, state.clock?.since ?? 0);
      return this.wasDown || sweptAt - lastAlive > OUTAGE_MS ? excuseOutage(state, lastAlive, now) : [];
    };
    await Promise.all(running.map(({ match_id: id }) => this.rule(id, excuse)));
    // Nobody could report during the outage, so nobody is marked absent for it.
    if (running.length > 0)
      await this.database.query(`UPDATE presence SET seen_at = $1 WHERE seen_at < $1 - $2::bigint`, [
        sweptAt,
        OUTAGE_MS,
      ]);
  }

  private async callFlags(now: number): Promise<void> {
    const due = await this.database.query<{ match_id: string }>(`SELECT match_id FROM deadlines WHERE due_at <= $1`, [
      now,
    ]);
    await Promise.all(
      due.map(({ match_id: id }) =>
        this.rule(id, async (state) => callFlag(state, now, await this.matches.currentSeed(state))),
      ),
    );
  }

  private async noteAbsences(now: number): Promise<void> {
    const absent = await this.database.query<{ match_id: string; seat: Seat; seen_at: number }>(
      `DELETE FROM presence WHERE seen_at < $1 RETURNING *`,
      [now - ABSENCE_MS],
    );
    await Promise.all(
      absent.map(({ match_id: id, seat, seen_at: seenAt }) =>
        this.rule(id, (state) => notePresence(state, seat, new Date(seenAt).toISOString())),
      ),
    );
  }

  private rule(id: string, ruling: Ruling): Promise<void> {
    return this.changes.run({ actor: SYSTEM }, id, async (change) => {
      const state = await this.matches.load(change, id);
      await this.matches.record(change, state, await ruling(state, change.now));
    });
  }
}
