import { knockoutRounds, seedOrder } from '@scorebook/competition';
import { groupName, snake } from './groups';
import { knockoutSeeds } from './knockout-seeds';
import { checkShape, shapeOf } from './shape';

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** For each group, the parts of the bracket that its players are in. */
function partsOf(groups: number, advance: number, parts: number) {
  const seeds = knockoutSeeds(groups, advance);
  const lines = seedOrder(knockoutRounds(seeds.length)).map((number) => seeds[number - 1]?.group);
  return numbers(groups).map((number) =>
    lines.flatMap((group, line) => (group === groupName(number - 1) ? Math.floor((line * parts) / lines.length) : [])),
  );
}

it('deals twelve seeds to three groups in a snake', () => {
  expect(snake(numbers(12), 3)).toEqual([
    [1, 6, 7, 12],
    [2, 5, 8, 11],
    [3, 4, 9, 10],
  ]);
});

it('draws lots within each row of the snake, and never across rows', () => {
  expect(snake(numbers(8), 3, (_, row) => row.toReversed())).toEqual([
    [3, 4, 8],
    [2, 5, 7],
    [1, 6],
  ]);
});

it('names the groups after Z with two letters', () => {
  expect([0, 25, 26, 27, 701, 702].map(groupName)).toEqual(['A', 'Z', 'AA', 'AB', 'ZZ', 'AAA']);
});

it('gives each runner-up the lowest free number in the other half from the winner', () => {
  expect(knockoutSeeds(3, 2).map(({ group, place }) => `${group}${place}`)).toEqual([
    'A1',
    'B1',
    'C1',
    'B2',
    'C2',
    'A2',
  ]);
});

it.each([...numbers(20), 63, 500])('keeps the two of each of %i groups apart until the final', (groups) => {
  expect(partsOf(groups, 2, 2)).toEqual(Array(groups).fill([0, 1]));
});

describe.each([3, 4])('with %i going up from each group', (advance) => {
  it.each(numbers(16))('%i groups have no two group-mates in one quarter', (groups) => {
    expect(partsOf(groups, advance, 4).map((quarters) => new Set(quarters).size)).toEqual(Array(groups).fill(advance));
  });
});

it.each([
  [2, 1],
  [5, 1],
  [6, 2],
  [10, 3],
  [12, 3],
  [2000, 500],
])('puts %i players into %i groups by default, and sends two up from each', (size, groups) => {
  expect(shapeOf(size, {})).toMatchObject({ groups, advance: 2 });
  expect(checkShape(size, { thirdPlace: false })).toBeNull();
});

it.each([
  [7, { groups: 4 }, 'too-many-groups', { groups: 4, needed: 8, players: 7, most: 3 }],
  [41, { groups: 2 }, 'too-few-groups', { largest: 20, players: 41, least: 3 }],
  [11, { groups: 3, advance: 4 }, 'too-many-advance', { advance: 4, smallest: 3 }],
  [5, { advance: 1 }, 'too-few-advance', {}],
])('refuses %i players with %j as %s', (size, rules, code, params) => {
  expect(checkShape(size, { thirdPlace: false, ...rules })).toMatchObject({ refusal: { code, params } });
});
