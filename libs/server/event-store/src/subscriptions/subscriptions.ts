import { setTimeout as sleep } from 'node:timers/promises';
import { batchLoader } from '../database/batch-loader';
import { STALL_MS } from '../database/database';
import type { EventStore } from '../log/event-store';
import { BatchSizer } from './batch-sizer';
import { readCheckpoints } from './checkpoints';
import type { Leases } from './leases';
import { Follower } from './follower';
import { advanceProcess, registerProcess, watchFor, type ProcessManager } from './process-manager';
import { advanceProjection, isCurrent, type Projection } from './projection';
import { rebuildProjections, reset } from './rebuild';

/**
 * Commits wake no projection, so a move causes no work and no checkpoint there. This delays no reader, since `catchUp`
 * wakes what it needs at once.
 */
const INTERVAL_MS = 2000;
const LONGEST_CHECK_MS = 50;

/** Runs the projections and process managers, and tells readers when they have caught up. */
export class Subscriptions {
  /** However many readers wait, they share each look at the checkpoints. */
  private readonly checkpoints = batchLoader(async (readers: readonly 'all'[]) => {
    const checkpoints = await readCheckpoints(this.store.database);
    return readers.map(() => checkpoints);
  });
  private readonly followers = new Map<string, Follower>();
  private watcher?: Follower;

  /** Without `leases` it works whatever other processes do, which is safe but wasteful. */
  constructor(
    private readonly store: EventStore,
    private readonly leases?: Leases,
  ) {
    store.database.signals.on((name) => this.followers.get(name)?.wake());
  }

  /** First rebuilds each projection that is new or has a new version, unless it builds in the background. */
  async start(projections: readonly Projection[], managers: readonly ProcessManager[]): Promise<void> {
    const outdated: Projection[] = [];
    for (const projection of projections)
      if (!(await isCurrent(this.store.database, projection))) outdated.push(projection);
    const now = outdated.filter(({ buildsInBackground }) => !buildsInBackground);
    const later = outdated.filter(({ buildsInBackground }) => buildsInBackground);
    if (now.length > 0) await rebuildProjections(this.store, now);
    if (later.length > 0) await this.store.database.transaction((tx) => reset(this.store, tx, later), 'long');
    for (const projection of projections) this.follow(projection.name, this.stepsOf(projection));
    for (const manager of managers) {
      await registerProcess(this.store.database, manager);
      this.follow(manager.name, (size) => advanceProcess(this.store, manager, size));
    }
    if (managers.length > 0)
      this.watcher = await watchFor(this.store, managers, (name) => this.followers.get(name)?.wake());
  }

  async stop(): Promise<void> {
    await this.watcher?.stop();
    await Promise.all([...this.followers.values()].map((follower) => follower.stop()));
    this.followers.clear();
  }

  /** In this process. `Leases` knows of all. */
  halted(): string[] {
    return [...this.followers].filter(([, { fault }]) => fault !== null).map(([name]) => name);
  }

  /**
   * Waits until the named subscribers reach what is now the log's head, and gives that position. It gives null once
   * they have all stood still for `stallMs`, or after `longestMs` in all.
   */
  async catchUp(names: readonly string[], stallMs: number, longestMs: number = stallMs): Promise<number | null> {
    const startedAt = performance.now();
    let [movedAt, lastLeft] = [startedAt, Infinity];
    let target: number | undefined;
    for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_CHECK_MS)) {
      const { head: latest, reached } = await this.checkpoints.load('all');
      const head = (target ??= latest);
      const behind = names.filter((name) => (reached[name] ?? 0) < head);
      if (behind.length === 0) return head;
      const now = performance.now();
      const left = behind.reduce((sum, name) => sum + head - (reached[name] ?? 0), 0);
      if (left < lastLeft) [movedAt, lastLeft] = [now, left];
      if (now - movedAt >= stallMs || now - startedAt >= longestMs) return null;
      for (const name of behind) this.wake(name);
      await sleep(pause);
    }
  }

  private wake(name: string): void {
    if (this.leases?.holds(name) ?? true) this.followers.get(name)?.wake();
    else this.store.database.signals.send(name);
  }

  /** A batch that was cut off for stalling may only be slow, so its next try is given more time. */
  private stepsOf(projection: Projection): (batchSize: number) => Promise<boolean> {
    let slow = false;
    return async (batchSize) => {
      const startedAt = performance.now();
      try {
        return await advanceProjection(this.store, projection, slow ? 'long' : 'write', batchSize);
      } finally {
        slow = performance.now() - startedAt >= STALL_MS;
      }
    };
  }

  private follow(name: string, work: (batchSize: number) => Promise<boolean>): void {
    const { database } = this.store;
    const sizer = new BatchSizer(database.embedded);
    const step = (): Promise<boolean> => sizer.step(work);
    const follower = new Follower(this.store, { name, step, intervalMs: INTERVAL_MS, leases: this.leases });
    this.followers.set(name, follower);
    follower.start();
  }
}
