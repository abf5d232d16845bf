import type { FideSpeed } from '@scorebook/domain';

const MOVES = 60;
const PERIOD = /^(?:(\d+)\/)?(\d+)(?:\+(\d+))?$/;

export interface Pace {
  /** Each player's, for 60 moves. Of the shorter, where the two differ. */
  readonly minutes: number;
  readonly speed: FideSpeed;
  readonly equal: boolean;
}

function minutesOf(control: string): number | null {
  let [seconds, left] = [0, MOVES];
  for (const period of control.split(':')) {
    const [whole, moves, base, increment = 0] = PERIOD.exec(period) ?? [];
    if (!whole) return null;
    const played = Math.min(Number(moves ?? left), left);
    if (left > 0) seconds += Number(base) + played * Number(increment);
    left -= played;
  }
  return seconds / 60;
}

/** Reads record 222, such as `40/6000+30:900+30` or `W300-B240`. Null if it cannot be read. */
export function paceOf(code = ''): Pace | null {
  const sides = (/^W(.+)-B(.+)$/.exec(code)?.slice(1) ?? [code]).map(minutesOf);
  if (sides.includes(null)) return null;
  const minutes = Math.min(...sides.map(Number));
  return {
    minutes,
    speed: minutes >= 60 ? 'standard' : minutes > 10 ? 'rapid' : 'blitz',
    equal: new Set(sides).size === 1,
  };
}

/** What a standard game needs, by the higher of its two ratings. */
export function minutesNeeded(rating: number): number {
  return rating >= 2400 ? 120 : rating >= 1800 ? 90 : 60;
}
