import type { Fixture } from '@scorebook/contracts';
import fc from 'fast-check';
import { cutBracket, type Branch } from './cut-bracket';

/** A tree with so many matches in each round. */
const tree = (sizes: number[]): Branch => ({
  section: 'main',
  rounds: sizes.map((size, round) =>
    Array.from({ length: size }, (_, board) => ({
      fixture: { id: `${round}:${board}` } as Fixture,
      join: undefined,
      fed: false,
    })),
  ),
});
const shapes = (sizes: number[], rows: number, columns: number) =>
  cutBracket(tree(sizes), { rows, columns }).map(({ rounds }) => rounds.map(({ length }) => length).join(' '));
const ids = ({ rounds }: Branch) => rounds.flat().map(({ fixture }) => fixture.id);

test('a draw of 32 is cut into halves, and its final is shown with the semi-finals', () => {
  expect(shapes([16, 8, 4, 2, 1], 8, 5)).toEqual(['8 4 2 1', '8 4 2 1', '2 1']);
});

test('every match is on a page, and no page is too full', () => {
  const sizes = fc
    .array(fc.nat(7), { minLength: 1, maxLength: 14 })
    .map((powers) => powers.toSorted((a, b) => b - a).map((power) => 2 ** power));
  fc.assert(
    fc.property(sizes, fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 6 }), (each, rows, columns) => {
      const pages = cutBracket(tree(each), { rows, columns });
      expect(new Set(pages.flatMap(ids))).toEqual(new Set(ids(tree(each))));
      expect(
        pages.every(({ rounds }) => rounds.length <= columns && rounds.every(({ length }) => length <= rows)),
      ).toBe(true);
    }),
    { seed: 5, numRuns: 100 },
  );
});
