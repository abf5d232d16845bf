import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  callFlag,
  excuseOutage,
  match,
  matchDeadline,
  notePresence,
  SYSTEM,
  type MatchEvent,
  type MatchState,
} from '@scorebook/domain';
import { Database, Leases, messageOf, type RawRow } from '@scorebook/event-store';
import {
  OUTAGE_MS,
  steadyClock,
  Streams,
  UnitsOfWork,
  type BackgroundJob,
  type UnitOfWork,
} from '@scorebook/server-kernel';
import { Any, LessThan, LessThanOrEqual } from 'typeorm';
import { DeadlineEntity } from '../matches/deadline.entity';
import { MatchWriter } from '../matches/match-writer';
import { PresenceEntity } from '../matches/presence.entity';
import { Arrivals } from './arrivals';
import { awaitBeatOrOutage, beat, readTiming, SWEEP_MS, type Timing } from './heartbeat';
import { PresenceReports } from './presence-reports';

const LEASE = 'timekeeper';
/** Pages report every three seconds. */
const ABSENCE_MS = 8000;
/** How far ahead a waiting action puts off its match's flag. Another process may sweep just before this one does. */
const HOLD_MS = 4 * SWEEP_MS;

type Ruling = (state: MatchState, unit: UnitOfWork) => MatchEvent[] | Promise<MatchEvent[]>;

/**
 * Every process that serves players updates the heartbeat and gives clocks back the time of an outage, so a stopped
 * worker is not an outage. The worker with the lease calls flags and notes disconnections. The match's own rules check
 * each of these again.
 */
@Injectable()
export class Timekeeper implements BackgroundJob, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private sweeping: Promise<void> | null = null;
  private sweptAt = 0;
  private serving = false;
  /** Set at the start of the only server: the gap before it was an outage, however short. */
  private wasDown = false;
  private fault: string | null = null;

  constructor(
    private readonly units: UnitsOfWork,
    private readonly arrivals: Arrivals,
    private readonly database: Database,
    private readonly leases: Leases,
    private readonly matches: MatchWriter,
    private readonly reports: PresenceReports,
    private readonly streams: Streams,
  ) {}

  /** Starts the heartbeat, and gives the clocks back the time of an outage that has just ended. */
  async startServing(): Promise<void> {
    if (this.serving) return;
    // On a server, other nodes may have served all along.
    if (!this.database.embedded) await awaitBeatOrOutage(this.database);
    await this.sweeping;
    [this.serving, this.wasDown] = [true, this.database.embedded];
    await this.sweep();
    this.keepSweeping();
  }

  offerLeases(): void {
    this.leases.offer(LEASE, () => this.fault);
    this.keepSweeping();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping?.catch(() => {});
    // A clock may have started since the last sweep, and the next start must know that it was served until now.
    if (this.serving) await this.sweep().catch(() => {});
  }

  /** When a laptop wakes, a move can arrive before the next sweep, and must not be charged for the sleep. */
  async noticeOutage(): Promise<void> {
    for (let tries = 0; this.serving && tries < 2 && steadyClock.now() - this.sweptAt > OUTAGE_MS; tries++)
      await this.sweep();
  }

  private keepSweeping(): void {
    this.timer ??= setInterval(() => void this.sweepOrReport(), SWEEP_MS);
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
    if (!this.serving && !this.leases.holds(LEASE)) return;
    await this.reports.saveIfDue();
    const timing = await this.timing();
    const { now, aliveAt, nextDue, oldestSeen } = timing;
    const heard = Math.min(now, this.arrivals.heardUntil());
    if (this.serving) {
      if (nextDue !== null && (this.wasDown || now - aliveAt > OUTAGE_MS)) await this.excuseOutages(timing);
      this.wasDown = false;
      if (nextDue !== null && nextDue <= now + HOLD_MS) await this.holdFlags(now);
      await beat(this.database, { ...timing, now: heard });
    }
    if (this.leases.holds(LEASE)) {
      // A worker that serves no players acts only up to the last heartbeat, since the time after it may be an outage.
      const until = this.serving ? heard : Math.min(now, aliveAt);
      if (nextDue !== null && nextDue <= until) await this.callFlags(until);
      if (oldestSeen !== null && oldestSeen < until - ABSENCE_MS) await this.noteAbsences(until);
    }
    this.sweptAt = now;
  }

  /**
   * A restored database has running clocks but no heartbeat. They may be ahead of this computer's time, so
   * `steadyClock` is moved up to them.
   */
  private async timing(): Promise<Timing> {
    const timing = await readTiming(this.database.urgent);
    if (timing.aliveAt !== 0 || timing.nextDue === null) return timing;
    for (const { matchId: id, excusedUntil } of await this.database.repository(DeadlineEntity).find())
      steadyClock.catchUp(Math.max(excusedUntil, (await this.streams.stateOf(match, id))?.clock?.since ?? 0));
    return readTiming(this.database.urgent);
  }

  private async excuseOutages({ aliveAt, now }: Timing): Promise<void> {
    const running = await this.database.repository(DeadlineEntity).find();
    const excuse: Ruling = async (state, unit) => {
      // Several nodes notice the same outage, and its time is given back only once.
      const deadline = await this.database.repository(DeadlineEntity).findOneBy({ matchId: state.id });
      // A clock that was pressed since the last heartbeat shows that the server was alive then.
      const lastAlive = Math.max(aliveAt, state.clock?.since ?? 0, deadline?.excusedUntil ?? 0);
      if (!this.wasDown && now - lastAlive <= OUTAGE_MS) return [];
      unit.write(DeadlineEntity, (rows) => rows.update({ matchId: state.id }, { excusedUntil: unit.now }));
      return excuseOutage(state, lastAlive, unit.now);
    };
    // Nobody could report during the outage, so nobody is marked absent for it.
    await this.database.repository(PresenceEntity).update({ seenAt: LessThan(now - OUTAGE_MS) }, { seenAt: now });
    await Promise.all(running.map(({ matchId: id }) => this.rule(id, excuse)));
  }

  /** Puts off the flag of each match in which an action arrived in time and is still waiting, for all workers to see. */
  private async holdFlags(now: number): Promise<void> {
    const waiting = this.arrivals.waiting();
    if (waiting.size === 0) return;
    const deadlines = this.database.urgent.repository(DeadlineEntity);
    const near = await deadlines.findBy({ matchId: Any([...waiting.keys()]), dueAt: LessThanOrEqual(now + HOLD_MS) });
    for (const { matchId, dueAt } of near) {
      // By the match's own deadline, so that late actions cannot keep a flag up.
      const state = await this.streams.stateOf(match, matchId);
      const inTime = state && (waiting.get(matchId) ?? Infinity) <= (matchDeadline(state) ?? 0);
      if (inTime) await deadlines.update({ matchId, dueAt }, { dueAt: Math.max(dueAt, steadyClock.now() + HOLD_MS) });
    }
  }

  private async callFlags(now: number): Promise<void> {
    const due = await this.database.urgent.repository(DeadlineEntity).findBy({ dueAt: LessThanOrEqual(now) });
    await Promise.all(
      due.map(({ matchId: id }) =>
        this.rule(id, async (state) => callFlag(state, now, await this.matches.currentSeed(state))),
      ),
    );
  }

  private async noteAbsences(now: number): Promise<void> {
    await this.reports.save();
    // Raw: it deletes and reads in one statement, so a report cannot slip in between.
    const absent = await this.database.query<RawRow<PresenceEntity>>(
      `DELETE FROM presence WHERE seen_at < $1 RETURNING *`,
      [now - ABSENCE_MS],
    );
    await Promise.all(
      absent.map(({ match_id: id, seat, seen_at: seenAt }) =>
        this.rule(id, (state, { clockOffsetMs }) =>
          notePresence(state, seat, new Date(seenAt - clockOffsetMs).toISOString()),
        ),
      ),
    );
  }

  private rule(id: string, ruling: Ruling): Promise<void> {
    return this.units.run({ actor: SYSTEM }, id, async (unit) => {
      const state = await this.matches.load(unit, id);
      await this.matches.record(unit, state, await ruling(state, unit));
    });
  }
}
