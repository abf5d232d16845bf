import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SYSTEM, type TournamentEvent, type TournamentState } from '@scorebook/domain';
import { Database, Leases, messageOf } from '@scorebook/event-store';
import type { Result } from '@scorebook/games-core';
import { accepted, UnitsOfWork, type BackgroundJob, type UnitOfWork } from '@scorebook/server-kernel';
import { LessThanOrEqual } from 'typeorm';
import { TournamentEntity } from '../views/tournament.entity';
import { TournamentWriter } from '../writer/tournament-writer';

const LEASE = 'tournament-timers';
const SWEEP_MS = 1000;
/** For a tournament that was due and has not changed since, as when a game runs past its deadline. */
const RETRY_MS = 15_000;

type Decided = Result<readonly TournamentEvent[]>;

/** Gives the events of all that has fallen due in a running tournament, however long ago. There may be none. */
export type TimedAction = (state: TournamentState, unit: UnitOfWork) => Decided | Promise<Decided>;

interface Attempt {
  readonly version: number;
  readonly at: number;
  readonly fault: string | null;
}

/**
 * Lets each tournament act when its time has come. The times are projected from the log, so whatever fell due while
 * the server was off is done at the next start. An action decides from the stream, so a stale row does no harm.
 */
@Injectable()
export class TournamentTimers implements BackgroundJob, OnModuleDestroy {
  private readonly actions = new Map<string, TimedAction>();
  private readonly retries = new Map<string, number>();
  private timer?: NodeJS.Timeout;
  private sweeping: Promise<void> | null = null;
  private attempts = new Map<string, Attempt>();
  private fault: string | null = null;

  constructor(
    private readonly database: Database,
    private readonly leases: Leases,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
  ) {}

  /** Says what tournaments of a format do at their `dueAt`. Call it while the modules start. */
  offer(format: string, action: TimedAction, { retryMs = RETRY_MS } = {}): void {
    this.retries.set(format, retryMs);
    this.actions.set(format, action);
  }

  /** For a command that must not get in before a deadline that has passed. The system is the actor. */
  catchUp(id: string): Promise<void> {
    return this.units.run({ actor: SYSTEM }, id, async (unit) => {
      const state = await this.tournaments.load(unit, id);
      const action = state.status === 'running' && this.actions.get(state.format);
      if (action) await this.tournaments.record(unit, id, accepted(await action(state, unit)));
    });
  }

  offerLeases(): void {
    this.leases.offer(LEASE, () => this.fault);
  }

  async startWorking(): Promise<void> {
    this.timer ??= setInterval(() => void this.sweep(), SWEEP_MS);
    await this.sweep();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.sweeping;
  }

  private sweep(): Promise<void> {
    return (this.sweeping ??= this.actOnAllDue()
      .catch(messageOf)
      .then((fault) => {
        if (fault !== null && fault !== this.fault)
          console.error(`A tournament's deadlines cannot be checked, and will be tried again: ${fault}`);
        [this.fault, this.sweeping] = [fault, null];
      }));
  }

  /** Gives the first fault. One tournament's does not hold up the others. */
  private async actOnAllDue(): Promise<string | null> {
    if (!this.leases.holds(LEASE)) return null;
    const due = await this.database
      .repository(TournamentEntity)
      .pick(['id', 'version', 'summary'], { where: { dueAt: LessThanOrEqual(Date.now()) } });
    const attempts = new Map<string, Attempt>();
    for (const { id, version, summary } of due) {
      const [last, at] = [this.attempts.get(id), performance.now()];
      const waits = last?.version === version && at - last.at < (this.retries.get(summary.format) ?? RETRY_MS);
      attempts.set(id, waits ? last : { version, at, fault: await this.catchUp(id).then(() => null, messageOf) });
    }
    this.attempts = attempts;
    return [...attempts.values()].find(({ fault }) => fault !== null)?.fault ?? null;
  }
}
