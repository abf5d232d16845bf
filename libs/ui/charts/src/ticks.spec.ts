import { placeTicks, roundTicks } from './ticks';

test('ticks are round and enclose the values, even a single one', () => {
  expect(roundTicks(1432, 1688)).toEqual([1400, 1500, 1600, 1700]);
  expect(roundTicks(1500, 1500)).toEqual([1500, 1501]);
});

test('places start at the first, and thin out in a large field', () => {
  expect(placeTicks(4)).toEqual([1, 2, 3, 4]);
  expect(placeTicks(47)).toEqual([1, 5, 10, 15, 20, 25, 30, 35, 40, 45]);
});
