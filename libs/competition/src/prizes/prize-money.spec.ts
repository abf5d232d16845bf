import fc from 'fast-check';
import { sharePrizeMoney, type MoneyPrize, type Sharing } from './prize-money';
import { fitsRule, type Contender } from './prize-rules';

const places = (...amounts: number[]): MoneyPrize[] =>
  amounts.map((units, index) => ({ rule: { type: 'place', place: index + 1 }, units }));
const under = (rating: number, units: number): MoneyPrize => ({ rule: { type: 'rating', under: rating }, units });
const table = (...rows: [rank: number, points: number, rating?: number][]): Contender[] =>
  rows.map(([rank, points, rating = 2000], index) => ({
    player: String.fromCharCode(65 + index),
    rank,
    points,
    rating,
  }));
const paid = (prizes: MoneyPrize[], standings: Contender[], sharing: Sharing = 'equal') => {
  const shares = sharePrizeMoney(prizes, standings, sharing);
  return standings.map(({ player }) =>
    shares.reduce((sum, each) => sum + (each.player === player ? each.units : 0), 0),
  );
};

const MAIN = places(40000, 25000, 15000, 10000);
const FIELD = table([1, 6], [2, 5.5], [3, 5.5], [4, 5.5], [5, 5.5, 1700], [6, 5, 1700]);

it.each<[Sharing, MoneyPrize[], number[]]>([
  ['equal', [], [40000, 12500, 12500, 12500, 12500, 0]],
  ['equal', [under(1800, 12000)], [40000, 12500, 12500, 12500, 12500, 12000]],
  ['hort', [], [40000, 18750, 13750, 11250, 6250, 0]],
  ['hort', [under(1800, 12000)], [40000, 20834, 15833, 13333, 12000, 0]],
  ['tie-break', [under(1800, 12000)], [40000, 25000, 15000, 10000, 12000, 0]],
])('shares a tie of four by %s, with the category prizes %j', (sharing, categories, expected) => {
  expect(paid([...MAIN, ...categories], FIELD, sharing)).toEqual(expected);
});

it.each<Sharing>(['equal', 'hort', 'tie-break'])(
  'gives the same to players who are level on every tie-break, by %s',
  (sharing) => {
    expect(paid(places(2000, 1000), table([1, 3], [1, 3], [3, 1]), sharing)).toEqual([1500, 1500, 0]);
  },
);

it('takes the categories from the largest down, and keeps a place prize that is as good', () => {
  const field = table([1, 4, 1400], [2, 3, 1400], [3, 2, 1700], [4, 1, 1400]);
  expect(paid([...places(50, 10), under(1500, 30), under(1800, 50)], field)).toEqual([50, 50, 10, 30]);
});

it('lets players who are level share the prizes of their category, unless one has more already', () => {
  const field = table([1, 4], [2, 2, 1400], [2, 2, 1400], [4, 1, 1400]);
  expect(paid([under(1500, 30), under(1500, 10)], field)).toEqual([0, 20, 20, 0]);
  expect(paid([...places(90, 30, 20), under(1500, 30)], field)).toEqual([90, 25, 25, 30]);
});

it('pays nothing for a place that stays empty, and passes over whoever is disqualified', () => {
  expect(paid(places(100, 50, 20), table([2, 0], [2, 0], [3, 0]), 'tie-break')).toEqual([25, 25, 20]);
  const [first, ...others] = table([1, 3], [2, 2], [3, 1]);
  expect(paid(places(100, 50), [{ ...first!, disqualified: true }, ...others])).toEqual([0, 100, 50]);
});

it('adds a special prize to any other', () => {
  expect(paid([...places(100), { rule: { type: 'special', player: 'A' }, units: 20 }], table([1, 1], [2, 0]))).toEqual([
    120, 0,
  ]);
});

it('pays out exactly the prizes that it gives, and one to a player', () => {
  const amounts = fc.array(fc.integer({ min: 1, max: 9999 }), { maxLength: 5 });
  const rows = fc.array(fc.tuple(fc.nat(3), fc.nat(1), fc.constantFrom(1400, 1700, 2000)), {
    minLength: 1,
    maxLength: 12,
  });
  fc.assert(
    fc.property(
      amounts,
      amounts,
      rows,
      fc.constantFrom<Sharing>('equal', 'hort', 'tie-break'),
      (main, bands, drawn, sharing) => {
        const sorted = drawn.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]);
        const rankOf = ([points, tiebreak]: number[]) =>
          1 + sorted.findIndex((each) => each[0] === points && each[1] === tiebreak);
        const field = table(...sorted.map((row): [number, number, number] => [rankOf(row), row[0], row[2]]));
        const prizes = [...places(...main), ...bands.map((units, index) => under(index % 2 ? 1500 : 1800, units))];
        const shares = sharePrizeMoney(prizes, field, sharing);
        const given = [...new Set(shares.flatMap((share) => share.prizes))];
        expect(shares.reduce((sum, { units }) => sum + units, 0)).toBe(
          given.reduce((sum, index) => sum + prizes[index]!.units, 0),
        );
        expect(new Set(shares.map(({ player }) => player)).size).toBe(shares.length);
      },
    ),
    { seed: 19, numRuns: 300 },
  );
});

it.each([
  [{ under: 12 }, '2015-01-01', true],
  [{ under: 12 }, '2014-12-31', false],
  [{ from: 50 }, '1977', true],
  [{ from: 50 }, '1978-01-01', false],
  [{ from: 50 }, null, false],
  [{ under: 12 }, null, false],
])('counts the age %j in 2027 by the year of birth %s', (ages, born, fits) => {
  expect(fitsRule({ type: 'age', ...ages }, { born, sex: null, club: null }, 2027)).toBe(fits);
});
