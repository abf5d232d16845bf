import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { match } from '@scorebook/domain';
import { reviewableRecord, type Analysis, type ReviewedMatch } from '@scorebook/review';
import { messageOf } from '@scorebook/event-store';
import { Streams } from '@scorebook/server-kernel';
import { MatchRecords } from '@scorebook/server-play';
import { reviewDraughts } from '../engines/draughts-review';
import { DraughtsThread } from '../engines/draughts-thread';
import { EngineFault, type Assignment } from '../engines/engine';
import { withEngine } from '../engines/engine-process';
import { ReviewQueue, type Job, type JobOutcome } from './review-queue';
import { ReviewSettings, type EngineSetting } from './review-settings';

const RENEW_MS = 1000;
/** A job that has taken its worker down with it this often is not tried again. */
const MOST_ATTEMPTS = 3;

type Installed = EngineSetting | 'built-in';

/** Sees one claimed job through. */
@Injectable()
export class JobRunner {
  constructor(
    private readonly queue: ReviewQueue,
    private readonly records: MatchRecords,
    private readonly settings: ReviewSettings,
    private readonly streams: Streams,
    private readonly draughts: DraughtsThread,
  ) {}

  async run(job: Job, installed: Installed, stopping: AbortSignal): Promise<void> {
    const record = await this.recordOf(job);
    if (!record) return this.queue.drop(job);
    const outcome: JobOutcome | null =
      job.attempts > MOST_ATTEMPTS ? { fault: 'interrupted' } : await this.analyse(job, record, installed, stopping);
    await (outcome ? this.queue.finish(job, outcome) : this.queue.handBack(job));
  }

  /** Null once the match is in play again, or has other moves than those of the request. */
  private async recordOf(job: Job): Promise<ReviewedMatch | null> {
    const record = await this.records.read(job.match);
    const digest = reviewableRecord(record);
    return digest.ok && digest.value === job.record ? record : null;
  }

  /** Null when it was called off. */
  private async analyse(
    job: Job,
    record: ReviewedMatch,
    installed: Installed,
    stopping: AbortSignal,
  ): Promise<JobOutcome | null> {
    const { timeLimitMs } = this.settings;
    const ending = new AbortController();
    const signal = AbortSignal.any([stopping, ending.signal]);
    const limit = setTimeout(
      () => ending.abort(new EngineFault('timed-out', 'It reached the time limit.')),
      timeLimitMs,
    );
    const facts = record.games.reduce((sum, game) => sum + game.facts.length, 0);
    let done = 0;
    const holding = this.hold(job, record, () => Math.floor((100 * done) / facts), ending);
    try {
      return { analysis: await this.consult(installed, { ...record, advance: () => void done++ }, signal) };
    } catch (error) {
      if (signal.aborted && !(error instanceof EngineFault)) return null;
      const program = installed === 'built-in' ? 'The draughts engine' : installed.program;
      console.error(`${program} could not review match ${job.match}. ${messageOf(error)}`);
      return { fault: error instanceof EngineFault ? error.fault : 'crashed' };
    } finally {
      clearTimeout(limit);
      ending.abort();
      await holding;
    }
  }

  private consult(installed: Installed, assignment: Omit<Assignment, 'depth'>, signal: AbortSignal): Promise<Analysis> {
    const { niceness, patienceMs, draughtsNodes: nodes } = this.settings;
    if (installed === 'built-in')
      return reviewDraughts((request) => this.draughts.search({ ...request, limits: { nodes } }, signal), assignment);
    const { engine, program, depth } = installed;
    const launch = { command: [program, ...engine.arguments] as const, niceness, patienceMs, signal };
    return withEngine(launch, (dialogue) => engine.analyse(dialogue, { ...assignment, depth }));
  }

  /** Renews the lease until the work ends, and ends the work if the job is lost or no longer wanted. */
  private async hold(
    job: Job,
    { state }: ReviewedMatch,
    progress: () => number,
    ending: AbortController,
  ): Promise<void> {
    while (await sleep(RENEW_MS, true, { signal: ending.signal }).catch(() => false)) {
      try {
        const unchanged = (await this.streams.stateOf(match, job.match))?.version === state.version;
        if (!unchanged && !(await this.recordOf(job))) await this.queue.drop(job);
        if (!(await this.queue.renew(job, progress()))) ending.abort();
      } catch {
        // The database is away. If the lease passes to another worker meanwhile, the next renewal will tell.
      }
    }
  }
}
