import fc from 'fast-check';
import { paginate, type Measured } from './paginate';

const table = (rows: number): Measured => ({ lead: 10, rows: Array<number>(rows).fill(10) });
const layout = (parts: Measured[]) =>
  paginate(parts, 100).map((page) => page.map(({ part, from, to }) => `${part}:${from}-${to}`).join(' '));

test('every page leaves room for the headings', () => {
  expect(layout([table(20)])).toEqual(['0:0-9', '0:9-18', '0:18-20']);
});

test('headings never end a page without a row', () => {
  expect(layout([table(8), table(2)])).toEqual(['0:0-8', '1:0-2']);
});

test('a signature line takes the last rows with it to a new page', () => {
  expect(layout([table(9), { lead: 0, rows: [30], closing: true }])).toEqual(['0:0-7', '0:7-9 1:0-1']);
});

test('a part that fills a page shares it with nothing', () => {
  const whole = { lead: 0, rows: [Infinity] };
  expect(layout([whole, whole, table(1)])).toEqual(['0:0-1', '1:0-1', '2:0-1']);
});

test('an opening part starts a page, and leaves no page empty', () => {
  const opening = { ...table(2), opening: true };
  expect(layout([opening, table(1), opening])).toEqual(['0:0-2 1:0-1', '2:0-2']);
});

test('a table that stays whole moves to the next page, alone or with a signature line, unless no page can hold it', () => {
  const whole = (rows: number) => ({ ...table(rows), whole: true });
  expect(layout([table(5), whole(4)])).toEqual(['0:0-5', '1:0-4']);
  expect(layout([table(4), whole(4), { lead: 0, rows: [30], closing: true }])).toEqual(['0:0-4', '1:0-4 2:0-1']);
  expect(layout([table(5), whole(10)])).toEqual(['0:0-5 1:0-3', '1:3-10']);
});

test('every row is printed once, in order, and no page overflows', () => {
  const part = fc.record({
    lead: fc.nat(20),
    rows: fc.array(fc.integer({ min: 1, max: 80 }), { maxLength: 15 }),
    closing: fc.boolean(),
    whole: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(part, { maxLength: 5 }), (parts) => {
      const pages = paginate(parts, 100);
      const rowsOf = ({ part, from, to }: (typeof pages)[0][0]) => parts[part]!.rows.slice(from, to);
      expect(pages.flat().flatMap(rowsOf)).toEqual(parts.flatMap(({ rows }) => rows));
      for (const page of pages) {
        const heights = page.flatMap((run) => [parts[run.part]!.lead, ...rowsOf(run)]);
        expect(heights.reduce((sum, height) => sum + height, 0)).toBeLessThanOrEqual(100);
      }
    }),
    { seed: 5, numRuns: 200 },
  );
});
