import { setImmediate as nextTurn } from 'node:timers/promises';

/** A request may leave one turn of the event loop empty between two statements, so one quiet turn proves nothing. */
const QUIET_TURNS = 2;
/** A turn is busy if it takes this many times as long as an empty one. Even accepting a connection takes longer. */
const LONGEST_QUIET_TURN = 10;
const LEAST_TURN_MS = 0.004;
const LONGEST_WAIT_MS = 30;
/** When requests fill the machine, they get this many times as long as the background work. */
const REQUESTS_SHARE = 3;

/**
 * The embedded database blocks the event loop, and a request needs several turns of it. So steps of background work
 * run one at a time, each once the current requests have finished or have had their share of the time.
 */
export class BackgroundScheduler {
  private readonly waiting: (() => void)[] = [];
  private running = false;
  private emptyTurnMs = Infinity;

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      if (!this.running) void this.run();
    });
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.waiting.length > 0) {
      const askedAt = performance.now();
      await this.quiet();
      const startedAt = performance.now();
      await this.release(startedAt + (startedAt - askedAt) / REQUESTS_SHARE);
    }
    this.running = false;
  }

  /** Releases waiting steps until the time is up. Each has its own callback, and so runs before the next looks at the clock. */
  private async release(until: number): Promise<void> {
    const inTurn = this.waiting.map(async (_, index) => {
      await nextTurn();
      if (index === 0 || performance.now() < until) this.waiting.shift()?.();
    });
    await Promise.all(inTurn);
  }

  private async quiet(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    for (let turns = 0; turns < QUIET_TURNS && performance.now() < deadline;) {
      const before = performance.now();
      await nextTurn();
      const turnMs = performance.now() - before;
      this.emptyTurnMs = Math.min(this.emptyTurnMs, turnMs);
      turns = turnMs <= Math.max(this.emptyTurnMs, LEAST_TURN_MS) * LONGEST_QUIET_TURN ? turns + 1 : 0;
    }
  }
}
