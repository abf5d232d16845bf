/** While any game is under way the arena is looked at every second, so a longer gap may have been an outage. */
const LONGEST_GAP_MS = 12_000;

/** Tells from the times of its calls since when this process has been watching without a break. */
export class Uptime {
  private start = 0;
  private last = -Infinity;

  since(now: number): number {
    if (Math.abs(now - this.last) > LONGEST_GAP_MS) this.start = now;
    this.last = now;
    return this.start;
  }
}
