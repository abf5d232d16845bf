import type { TimeControl } from '@scorebook/clocks';
import { speedOf, type Speed } from './speeds';

const increment = (minutes: number, seconds: number): TimeControl => ({
  type: 'increment',
  seconds: minutes * 60,
  increment: seconds,
});

it.each<[TimeControl | null, number, Speed | null]>([
  [increment(1, 0), 1, 'blitz'],
  [increment(5, 5), 1, 'blitz'],
  [increment(10, 0), 4, 'blitz'],
  [increment(10, 1), 1, 'rapid'],
  [increment(45, 14), 1, 'rapid'],
  [increment(45, 15), 1, 'classical'],
  [{ type: 'delay', seconds: 960, delay: 2 }, 1, 'rapid'],
  [{ type: 'delay', seconds: 960, delay: 2 }, 2, 'blitz'],
  [{ type: 'days', days: 3 }, 1, null],
  [null, 1, null],
])('%j for a match of %i is %s', (control, games, speed) => {
  expect(speedOf(control, games)).toBe(speed);
});
