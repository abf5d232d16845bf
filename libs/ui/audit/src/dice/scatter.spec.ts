import type { RollCount } from '@scorebook/contracts';
import { deriveDice } from '@scorebook/ledger';
import { byFace, chanceOfScatter, doubles } from './scatter';

const FACES = [1, 2, 3, 4, 5, 6];

function rollsWith(countOf: (high: number, low: number) => number): RollCount[] {
  return FACES.flatMap((high) => FACES.slice(0, high).map((low) => ({ dice: [high, low], count: countOf(high, low) })));
}

const even = (times: number) => (high: number, low: number) => (high === low ? 1 : 2) * times;

test('perfectly even rolls are what is expected', () => {
  const rolls = rollsWith(even(10));
  expect(byFace(rolls)).toEqual(FACES.map(() => ({ count: 120, expected: 120, usual: [100, 140] })));
  expect(doubles(rolls)).toEqual({ count: 60, expected: 60, usual: [46, 74] });
  expect(chanceOfScatter(rolls)).toBe(1);
});

test('the chance agrees with the chi-squared table, which has 0.0698 for 30 at 20 degrees of freedom', () => {
  const shift: Record<number, number> = { 1: 30, 2: -30 };
  const rolls = rollsWith((high, low) => even(60)(high, low) + (high === low ? (shift[high] ?? 0) : 0));
  expect(chanceOfScatter(rolls)).toBeCloseTo(0.0698, 3);
});

test('too few rolls are not judged, and dice without doubles are found out', () => {
  expect(chanceOfScatter(rollsWith(even(4)))).toBeNull();
  expect(chanceOfScatter(rollsWith((high, low) => (high === low ? 0 : 20)))).toBeLessThan(0.001);
});

test('the server’s dice are called unusual about one time in twenty', () => {
  const chances = Array.from({ length: 100 }, (_, sample) => {
    const seeds = { server: `sample ${sample}`, players: ['a', 'b'] } as const;
    const thrown = Array.from({ length: 200 }, (_, n) => deriveDice(seeds, n));
    const countOf = (high: number, low: number) =>
      thrown.filter((dice) => Math.max(...dice) === high && Math.min(...dice) === low).length;
    return chanceOfScatter(rollsWith(countOf))!;
  });
  expect(chances.filter((chance) => chance < 0.05).length).toBeLessThan(12);
  expect(chances.filter((chance) => chance < 0.5).length).toBeGreaterThan(35);
});
