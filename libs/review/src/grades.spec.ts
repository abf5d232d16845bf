import { accuracyFigures, equityFigures, gradeCube, severityOf, winningChance } from './grades';

test('an advantage counts up to ten pawns', () => {
  expect([0, 100, -300, 1000, Infinity].map((centipawns) => winningChance(centipawns).toFixed(3))).toEqual([
    '0.500',
    '0.591',
    '0.249',
    '0.975',
    '0.975',
  ]);
});

test('each severity begins at its threshold', () => {
  const expected = [null, 'inaccuracy', 'mistake', 'blunder'];
  expect([0.049, 0.05, 0.1, 0.15].map((loss) => severityOf('chances', loss))).toEqual(expected);
  expect([0.029, 0.03, 0.06, 0.12].map((loss) => severityOf('equity', loss))).toEqual(expected);
});

test('accuracy is 100 without a loss, and absent without a move', () => {
  expect(accuracyFigures([0, 0]).accuracy).toBeCloseTo(100);
  // Marks of 100 and 63.58: their mean is 81.79 and their harmonic mean 77.74.
  expect(accuracyFigures([0, 0.1]).accuracy).toBeCloseTo(79.76, 1);
  expect(accuracyFigures([])).toEqual({ decisions: 0 });
});

test.each([
  ['far from a double', { noDouble: 0.1, take: -0.3 }, [undefined, 0.4, 0, 1.3]],
  ['a double and a take', { noDouble: 0.6, take: 0.7 }, [0.1, 0, 0, 0.3]],
  ['a double and a pass', { noDouble: 0.9, take: 1.4 }, [0.1, 0, 0.4, 0]],
  ['just too good to double', { noDouble: 1.1, take: 2 }, [0, 0.1, 1, 0]],
])('what each cube action loses in a position that is %s', (_, cube, losses) => {
  const graded = (['no-double', 'double', 'take', 'drop'] as const).map((action) => gradeCube(cube, action)?.loss);
  expect(graded).toEqual(losses.map((loss) => loss && expect.closeTo(loss)));
});

test('PR is 500 times the loss per decision', () => {
  const graded = [
    { decision: 'move', loss: 0.05 },
    { decision: 'take', loss: 0.04 },
    { decision: 'double', loss: 0.01 },
    { decision: 'move', loss: 0 },
  ] as const;
  expect(equityFigures(graded, [0.5, -0.25])).toEqual({
    decisions: 4,
    pr: expect.closeTo(12.5),
    cubeErrors: 1,
    luck: 0.25,
  });
});
