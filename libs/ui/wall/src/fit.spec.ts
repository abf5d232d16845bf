import fc from 'fast-check';
import { numbersTo } from '@scorebook/ui-fixtures';
import { fitRows, ROW_HEIGHT } from './fit';

const STAGE = { width: 1850, height: 770, em: 36 };

test('a short list is shown larger, and a long one on more pages', () => {
  expect(fitRows(numbersTo(4), 22, STAGE)).toEqual({ scale: 1.8, columns: 1, pages: [[[1, 2, 3, 4]]] });
  expect(fitRows(numbersTo(200), 22, STAGE)).toMatchObject({ scale: 1, columns: 2, pages: { length: 8 } });
  expect(fitRows([], 22, STAGE).pages).toEqual([]);
});

test('every row is shown once, in order, within the screen', () => {
  const size = fc.record({
    width: fc.integer({ min: 300, max: 4000 }),
    height: fc.integer({ min: 300, max: 2000 }),
    em: fc.integer({ min: 16, max: 70 }),
  });
  fc.assert(
    fc.property(fc.nat(300), size, (count, room) => {
      const { pages, scale } = fitRows(numbersTo(count), 22, room);
      expect(pages.flat(2)).toEqual(numbersTo(count));
      expect(pages.flat().every(({ length }) => length * ROW_HEIGHT * scale * room.em <= room.height)).toBe(true);
    }),
    { seed: 5, numRuns: 200 },
  );
});
