import fc from 'fast-check';
import { listChanges, placesByEvening, pointsForPlace, seasonList, type SeasonEvening, type SeasonRules } from '.';

const RULES: SeasonRules = { points: [10, 8, 6, 5, 4, 3, 2, 1], otherPoints: 0, ties: 'shared', best: 5, minimum: 3 };
const HUNDREDTHS = RULES.points.map((points) => points * 100);

/** Each evening is its finishing order, with those who share a place written together: "a bc d". */
function evenings(...orders: string[]): SeasonEvening[] {
  return orders.map((order, index) => {
    let above = 0;
    const placings = order.split(' ').flatMap((group) => {
      above += group.length;
      return [...group].map((player) => ({ player, place: above - group.length + 1, sharedBy: group.length }));
    });
    return { tournament: `t${index}`, placings };
  });
}

test.each([
  ['two tied second', {}, 2, 2, 7],
  ['the losing quarter-finalists', { points: HUNDREDTHS }, 5, 4, 250],
  ['three tied second', { points: HUNDREDTHS }, 2, 3, 633],
  ['a tie across the last paid place', { points: HUNDREDTHS }, 8, 2, 50],
  ['the same with a point for taking part', { otherPoints: 1 }, 8, 2, 1],
  ['an unpaid place', {}, 20, 3, 0],
  ['a tie paid in full', { ties: 'full' as const }, 2, 2, 8],
])('points for %s', (_, rules, place, sharedBy, points) => {
  expect(pointsForPlace({ ...RULES, ...rules }, place, sharedBy)).toBe(points);
});

test('10, 8, 7, 6, 5 and 3 make 36, with the 3 dropped', () => {
  const rows = seasonList(RULES, evenings('a b', 'b a', 'b ac', 'b c a', 'b c d a', 'b c d e f a'));
  const { total, rank, results } = rows.find(({ player }) => player === 'a')!;
  expect([total, rank]).toEqual([36, 2]);
  expect(results.map(({ points, counted }) => (counted ? points : -points))).toEqual([10, 8, 7, 6, 5, -3]);
});

test('equal totals share a place, and too few appearances earn none', () => {
  const rows = seasonList(RULES, evenings('c a b', 'c b a', 'ab'));
  expect(rows.map(({ player, rank, total }) => [player, rank, total])).toEqual([
    ['a', 1, 23],
    ['b', 1, 23],
    ['c', null, 20],
  ]);
});

test('merged records are cut to the best again, and appear once in a tournament', () => {
  const merged = (id: string) => (id === 'x' ? 'a' : id === 'g' ? null : id);
  const rows = seasonList({ ...RULES, best: 2 }, evenings('g a', 'x g', 'g x a'), merged);
  expect(rows).toMatchObject([
    { player: 'a', total: 18, results: [{ points: 8 }, { points: 10, enteredAs: 'x' }, { points: 8, counted: false }] },
  ]);
});

test('the chart has each place as it stood, shared ones too', () => {
  const rows = seasonList({ ...RULES, minimum: 1 }, evenings('a b', 'b a c', 'c b'));
  expect(Object.fromEntries(placesByEvening(5, ['t0', 't1', 't2'], rows))).toEqual({
    a: [1, 1, 2],
    b: [2, 1, 1],
    c: [null, 3, 3],
  });
});

test('a change names those whom it moves', () => {
  const [before, after] = [evenings('a b c d'), evenings('b a c')].map((each) =>
    seasonList({ ...RULES, minimum: 1 }, each),
  );
  expect(listChanges(before!, after!)).toEqual([
    { player: 'b', before: { rank: 2, total: 8 }, after: { rank: 1, total: 10 } },
    { player: 'a', before: { rank: 1, total: 10 }, after: { rank: 2, total: 8 } },
    { player: 'd', before: { rank: 4, total: 5 }, after: null },
  ]);
});

test('the order of the evenings changes no list, and the chart ends at the list', () => {
  const order = fc.shuffledSubarray([...'abcdefghij'], { minLength: 2 }).map((players) => players.join(' '));
  fc.assert(
    fc.property(fc.array(order, { minLength: 1, maxLength: 9 }), (orders) => {
      const held = evenings(...orders);
      const rows = seasonList(RULES, held);
      expect(listChanges(rows, seasonList(RULES, held.toReversed()))).toEqual([]);
      const places = placesByEvening(
        RULES.best,
        held.map(({ tournament }) => tournament),
        rows,
      );
      for (const { player, rank } of rows) if (rank !== null) expect(places.get(player)!.at(-1)).toBe(rank);
    }),
    { seed: 6 },
  );
});
