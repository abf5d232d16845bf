import type { Step } from '@scorebook/contracts';
import { turnsOf } from './score-sheet';

const step = (seat: Step['seat'], code: string, params = {}): Step => ({ seat, code, params });
const outline = (steps: (Step | null)[]) =>
  turnsOf(steps).map(({ seat, entries }) => [
    seat,
    ...entries.map((entry) => `${entry.step.code} ${entry.first}-${entry.last}`),
  ]);

test('a roll is folded into the play that repeats it, and stands alone until then', () => {
  const steps = [
    null,
    step(0, 'roll', { dice: '53' }),
    step(0, 'play', { dice: '53', move: '8/3 6/3' }),
    step(1, 'roll', { dice: '53' }),
  ];
  expect(outline(steps)).toEqual([
    [0, 'play 1-2'],
    [1, 'roll 3-3'],
  ]);
});

test('steps that tell something of their own keep their entries', () => {
  const steps = [
    step(null, 'tie', { die: 3 }),
    step(null, 'tie', { die: 3 }),
    step(1, 'accept'),
    step(1, 'win', { points: 1 }),
  ];
  expect(outline(steps)).toEqual([
    [null, 'tie 0-0', 'tie 1-1'],
    [1, 'accept 2-2', 'win 3-3'],
  ]);
});
