import { setImmediate as nextTurn } from 'node:timers/promises';

/** A request can pass a turn of the event loop between two of its statements. */
const QUIET_TURNS = 2;
const LEAST_PATIENCE_MS = 5;
/** When requests fill the machine, each wait of this length lets one more piece go, so that the work does not starve. */
const OVERDUE_MS = 50;

/**
 * The embedded database blocks the event loop, and a request needs several turns of it. So pieces of background work
 * go one at a time, each when the requests in hand are done, or have had as long as the last piece took.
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
    for (let pieceMs = 0; this.waiting.length > 0;) {
      const askedAt = performance.now();
      await this.quiet(Math.max(pieceMs, LEAST_PATIENCE_MS));
      const startedAt = performance.now();
      for (const go of this.waiting.splice(0, 1 + Math.floor((startedAt - askedAt) / OVERDUE_MS))) go();
      await nextTurn();
      pieceMs = performance.now() - startedAt;
    }
    this.turning = false;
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
