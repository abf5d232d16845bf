import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database, messageOf } from '@scorebook/event-store';
import { draughtsReviewer } from '../engines/draughts-review';
import { locate } from '../engines/locate';
import { JobRunner } from './job-runner';
import { ReviewQueue } from './review-queue';
import { ReviewSettings, type EngineSetting } from './review-settings';
import { ANNOUNCE_MS, ReviewWorkers } from './review-workers';

const SWEEP_MS = 2000;

/** A worker's share of the reviews, one at a time. */
@Injectable()
export class Analyst implements OnModuleDestroy {
  private readonly id = randomUUID();
  private readonly stopping = new AbortController();
  private installed: readonly EngineSetting[] = [];
  private turn: Promise<unknown> = Promise.resolve();
  private loops: Promise<void>[] = [];

  constructor(
    private readonly database: Database,
    private readonly queue: ReviewQueue,
    private readonly runner: JobRunner,
    private readonly settings: ReviewSettings,
    private readonly workers: ReviewWorkers,
  ) {}

  /** `sweepMs` is how often it looks for jobs that it was not told of. */
  async start(sweepMs = SWEEP_MS): Promise<void> {
    if (this.database.embedded) await this.queue.endLeases();
    await this.announce();
    this.loops = [this.every(ANNOUNCE_MS, () => this.announce()), this.every(sweepMs, () => this.sweep())];
  }

  /**
   * Reviews the match, or the one that has waited longest, as soon as this worker is free. False if there is no such
   * job, another worker has it, or this one lacks the engine: so being told twice, or in vain, does no harm.
   */
  take(matchId: string | null = null): Promise<boolean> {
    const taken = this.turn.then(() => this.claimAndRun(matchId));
    this.turn = taken.catch(() => {});
    return taken;
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.loops, this.turn]);
    // If the database is away, the announcement lapses by itself.
    if (this.loops.length > 0) await this.workers.withdraw(this.id).catch(() => {});
  }

  private async claimAndRun(matchId: string | null): Promise<boolean> {
    const { installed, stopping } = this;
    if (stopping.signal.aborted) return false;
    const job = await this.queue.claim(kindsOf(installed), matchId);
    if (!job) return false;
    const setting = installed.find(({ engine }) => engine.kind === job.kind) ?? 'built-in';
    await this.runner.run(job, setting, stopping.signal);
    return true;
  }

  private async sweep(): Promise<void> {
    while (await this.take());
  }

  /** Looks for the programs each time, so that installing one needs no restart. */
  private async announce(): Promise<void> {
    const installed: EngineSetting[] = [];
    for (const setting of this.settings.engines) {
      const program = await locate(this.database, setting);
      if (program) installed.push({ ...setting, program });
    }
    this.installed = installed;
    await this.workers.announce(this.id, kindsOf(installed));
  }

  private async every(pauseMs: number, work: () => Promise<void>): Promise<void> {
    let reported: string | null = null;
    while (await sleep(pauseMs, true, { signal: this.stopping.signal, ref: false }).catch(() => false)) {
      const fault: string | null = await work().then(() => null, messageOf);
      if (fault !== null && fault !== reported) console.error(`Reviews are held up, and will be tried again: ${fault}`);
      reported = fault;
    }
  }
}

function kindsOf(installed: readonly EngineSetting[]): string[] {
  return [draughtsReviewer.kind, ...installed.map(({ engine }) => engine.kind)];
}
