import { setImmediate as nextTurn } from 'node:timers/promises';

/** A request can pass a turn of the event loop between two of its statements. */
const QUIET_TURNS = 2;
/** A turn of more than this many empty ones had work in it, if only a new connection, of which Node accepts one a turn. */
const LONGEST_QUIET_TURN = 10;
const LEAST_TURN_MS = 0.004;
const PATIENCE_MS = 30;
/** When requests fill the machine, they get this many times as long as the background work. */
const REQUESTS_SHARE = 3;

/**
 * The embedded database blocks the event loop, and a request needs several turns of it. So pieces of background work
 * go one at a time, each when the requests in hand are done, or have had their share.
 */
export class Turnstile {
  private readonly waiting: (() => void)[] = [];
  private turning = false;
  private emptyTurnMs = Infinity;

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      if (!this.turning) void this.turn();
    });
  }

  private async turn(): Promise<void> {
    this.turning = true;
    while (this.waiting.length > 0) {
      const askedAt = performance.now();
      await this.quiet();
      const startedAt = performance.now();
      await this.release(startedAt + (startedAt - askedAt) / REQUESTS_SHARE);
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
  }

  private async quiet(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let turns = 0; turns < QUIET_TURNS && performance.now() < deadline;) {
      const before = performance.now();
      await nextTurn();
      const turnMs = performance.now() - before;
      this.emptyTurnMs = Math.min(this.emptyTurnMs, turnMs);
      turns = turnMs <= Math.max(this.emptyTurnMs, LEAST_TURN_MS) * LONGEST_QUIET_TURN ? turns + 1 : 0;
    }
  }
}
