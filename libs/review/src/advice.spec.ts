import { cubeAction, forcedValue, pickLine } from './advice';

const line = (move: string, value: number, winIn?: number) => ({ moves: [move], value, chance: 0.5, winIn });

test.each([
  [0.1, -0.2, 'no-double'],
  [0.6, 0.8, 'double-take'],
  [0.9, 1.3, 'double-pass'],
  [1.2, 2.1, 'too-good'],
])('with %d undoubled and %d when taken, the cube action is %s', (noDouble, take, action) => {
  expect(cubeAction({ noDouble, take })).toBe(action);
});

test('a level picks only among the moves within its slack', () => {
  const lines = [line('a', 1), line('b', 0.5), line('c', -2)];
  expect([0, 0.99].map((lot) => pickLine(lines, 1, lot)?.moves[0])).toEqual(['a', 'b']);
});

test('no level puts off a forced win', () => {
  const lines = [line('a', forcedValue(1), 1), line('b', forcedValue(2), 2)];
  expect(pickLine(lines, 3, 0.99)?.moves).toEqual(['a']);
});

test('a quick win is worth more than a slow one, and a slow loss more than a quick one', () => {
  const values = [1, 5, -5, -1].map(forcedValue);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
});
