import { alternativesTo, linesOf, spotBefore, stepInGame, type Entry } from './lines';
import { rowsOf } from './rows';

const move = (number: number, side: number, more: Partial<Entry> = {}): Entry => ({
  step: { seat: null, code: 'move', params: { move: 'x', number, side } },
  ...more,
});

test('variations are numbered in reading order, and lead back to where they branched', () => {
  const nested = move(1, 1, { variations: [[move(1, 1)]] });
  const lines = linesOf([
    { step: null },
    move(1, 0),
    move(1, 1, { variations: [[nested, move(2, 0)], [], [move(1, 1)]] }),
  ]);
  expect(lines.map(({ replaces }) => replaces)).toEqual([
    null,
    { line: 0, step: 2 },
    { line: 1, step: 0 },
    { line: 0, step: 2 },
  ]);
  expect(spotBefore(lines, { line: 2, step: 0 })).toEqual({ line: 0, step: 1 });
  expect(spotBefore(lines, { line: 0, step: 0 })).toBeNull();
  expect(alternativesTo(lines, { line: 1, step: 0 }).map(({ line }) => line)).toEqual([0, 3, 2]);
});

test('a line a hundred deep is listed under the move of the game that it stems from', () => {
  let deepest = move(1, 0);
  for (let depth = 0; depth < 100; depth++) deepest = move(1, 0, { variations: [[deepest]] });
  const lines = linesOf([{ step: null }, deepest]);
  expect(lines).toHaveLength(101);
  expect(stepInGame(lines, { line: 100, step: 0 })).toBe(1);
});

test('moves pair up by number, and a comment or an offer splits the pair', () => {
  const offer: Entry = { step: { seat: 0, code: 'draw-offered', params: {} } };
  const entries = [
    { step: null },
    move(7, 1),
    move(8, 0),
    move(8, 1),
    move(9, 0, { comment: 'Bold' }),
    move(9, 1),
    move(10, 0),
    offer,
    move(10, 1),
  ];
  expect(rowsOf(entries).map(({ number, first, last }) => [number, first, last])).toEqual([
    [null, 0, 0],
    [7, 1, 1],
    [8, 2, 3],
    [9, 4, 4],
    [9, 5, 5],
    [10, 6, 6],
    [null, 7, 7],
    [10, 8, 8],
  ]);
});
