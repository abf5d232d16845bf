/** A silence this long means that the server was down, asleep or cut off from its database. */
export const OUTAGE_MS = 5000;
/** A smaller difference between two clocks is their ordinary drift. */
const STEP_MS = 250;

export interface SteadyReading {
  /** The computer's time plus `offsetMs`. */
  readonly now: number;
  readonly offsetMs: number;
}

/**
 * The time that games are played by. It is the computer's, with an offset that makes up for each time that the computer's
 * clock is set. Only a long leap forward is let through: waking from sleep looks the same, and both are an outage.
 */
class SteadyClock {
  private offsetMs = 0;
  /** The computer's clock less the monotonic one, which nobody can set. */
  private lead: number | null = null;

  read(): SteadyReading {
    const [before, wall, after] = [performance.now(), Date.now(), performance.now()];
    // A process that was held up between the readings would see a step that never was.
    if (after - before > STEP_MS / 10) return this.read();
    const lead = wall - after;
    const step = Math.round(lead - (this.lead ?? lead));
    if (Math.abs(step) > STEP_MS && step < OUTAGE_MS) this.offsetMs -= step;
    this.lead = lead;
    return { now: wall + this.offsetMs, offsetMs: this.offsetMs };
  }

  now(): number {
    return this.read().now;
  }

  /** Moves on to a time that the club is known to have reached, before a restart or on another node. Says if it had to. */
  catchUp(reached: number): boolean {
    const behind = reached - this.now();
    if (behind > STEP_MS) this.offsetMs += behind;
    return behind > STEP_MS;
  }
}

/** One for the process, as the clock that it corrects is. */
export const steadyClock = new SteadyClock();
