import fc from 'fast-check';
import { matchTopDown, spareItems } from './top-down';

type Allowed = (a: number, b: number) => boolean;

function backtrack([top, ...others]: number[], allowed: Allowed): number[][] | null {
  if (top === undefined) return [];
  for (const partner of others.filter((other) => allowed(top, other))) {
    const rest = backtrack(
      others.filter((other) => other !== partner),
      allowed,
    );
    if (rest) return [[top, partner], ...rest];
  }
  return null;
}

const upTo = (size: number) => Array.from({ length: size }, (_, index) => index);

const graphs = fc
  .tuple(
    fc.integer({ min: 0, max: 12 }),
    fc.integer({ min: 1, max: 7 }),
    fc.array(fc.nat(9), { minLength: 144, maxLength: 144 }),
  )
  .map(([size, density, edges]) => ({
    items: upTo(size),
    allowed: (a: number, b: number) => edges[12 * Math.min(a, b) + Math.max(a, b)]! < density,
  }));

it('finds what backtracking finds', () => {
  fc.assert(
    fc.property(graphs, ({ items, allowed }) => {
      expect(matchTopDown(items, allowed)).toEqual(backtrack(items, allowed));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('names exactly those that can be left out', () => {
  fc.assert(
    fc.property(graphs, ({ items, allowed }) => {
      const spare = items.filter((item) =>
        backtrack(
          items.filter((other) => other !== item),
          allowed,
        ),
      );
      expect(spareItems(items, allowed)).toEqual(new Set(spare));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('keeps the only opponent of the last of 2,000 free for them, without trying every order', () => {
  let questions = 0;
  const pairs = matchTopDown(upTo(2000), (a, b) => {
    questions++;
    return Math.max(a, b) < 1999 || Math.min(a, b) === 1;
  });
  expect(pairs?.slice(0, 3)).toEqual([
    [0, 2],
    [1, 1999],
    [3, 4],
  ]);
  expect(questions).toBeLessThan(4 * 2000 ** 2);
});
