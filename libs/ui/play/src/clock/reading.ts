import type { Clock, TimeControl } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Reading {
  readonly ms: number;
  readonly freeMs: number;
}

/** A seat's time `elapsedMs` after the server read the clock. It rests at zero, since only the server calls the flag. */
export function readClock({ remainingMs, freeMs, running }: Clock, seat: Seat, elapsedMs: number): Reading {
  if (running !== seat) return { ms: remainingMs[seat], freeMs: 0 };
  const elapsed = Math.max(0, elapsedMs);
  return { ms: Math.max(0, remainingMs[seat] - Math.max(0, elapsed - freeMs)), freeMs: Math.max(0, freeMs - elapsed) };
}

/** Low time is a sixth of the whole, but between 10 and 30 seconds; with days per move, the last three hours. */
export function lowTimeMs(control: TimeControl): number {
  if (control.type === 'days') return 3 * HOUR;
  return Math.max(10, Math.min(30, (control.seconds ?? Infinity) / 6)) * SECOND;
}

/** Whether seconds count and each player has a device, which is where a lost connection matters. */
export function isRealTime({
  timeControl,
  oneDevice,
}: {
  timeControl: TimeControl | null;
  oneDevice: boolean;
}): boolean {
  return timeControl !== null && timeControl.type !== 'days' && !oneDevice;
}
