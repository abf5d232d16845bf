import { setImmediate as nextTurn } from 'node:timers/promises';

/** A request can pass a turn of the event loop between two of its statements. */
const QUIET_TURNS = 2;
const LEAST_PATIENCE_MS = 5;
const LEAST_SLICE_MS = 5;

/**
 * The embedded database blocks the event loop, and a request needs several turns of it. So pieces of background work
 * go in short slices, each when the requests in hand are done, or have had as long as the last slice took.
 */
export class Turnstile {
  private readonly waiting: (() => void)[] = [];
  private turning = false;
  private uses = 0;

  noteUse(): void {
    this.uses++;
  }

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      if (!this.turning) void this.turn();
    });
  }

  private async turn(): Promise<void> {
    this.turning = true;
    for (let sliceMs = 0; this.waiting.length > 0;) {
      const askedAt = performance.now();
      await this.quiet(Math.max(sliceMs, LEAST_PATIENCE_MS));
      const startedAt = performance.now();
      // When requests fill the machine the slice grows, so that the work does not starve.
      await this.release(startedAt + Math.max(LEAST_SLICE_MS, (startedAt - askedAt) / 2));
      sliceMs = performance.now() - startedAt;
    }
    this.turning = false;
  }

  /** Each piece has run by the time that the next callback of the same turn is called. */
  private async release(until: number): Promise<void> {
    const inTurn = this.waiting.map(async (_, index) => {
      await nextTurn();
      if (index === 0 || performance.now() < until) this.waiting.shift()?.();
    });
    await Promise.all(inTurn);
    await nextTurn();
  }

  private async quiet(patienceMs: number): Promise<void> {
    const deadline = performance.now() + patienceMs;
    for (let turns = 0; turns < QUIET_TURNS && performance.now() < deadline;) {
      const before = this.uses;
      await nextTurn();
      turns = this.uses === before ? turns + 1 : 0;
    }
  }
}
