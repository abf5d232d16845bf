import type { Clock } from '@scorebook/contracts';
import { readClock } from './reading';

const clock: Clock = {
  remainingMs: [60_000, 5000],
  freeMs: 12_000,
  running: 1,
  paused: null,
  away: [false, false],
  now: '2026-01-01T00:00:00.000Z',
};

test.each([
  [-5, { ms: 5000, freeMs: 12_000 }],
  [11_000, { ms: 5000, freeMs: 1000 }],
  [13_500, { ms: 3500, freeMs: 0 }],
  [99_000, { ms: 0, freeMs: 0 }],
])('after %d ms the free time has gone first, and the other clock stands', (elapsed, reading) => {
  expect(readClock(clock, 1, elapsed)).toEqual(reading);
  expect(readClock(clock, 0, elapsed)).toEqual({ ms: 60_000, freeMs: 0 });
});
