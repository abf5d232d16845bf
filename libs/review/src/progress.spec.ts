import { markOf, rankBy, type Mark } from './progress';

const marks = (mark: Mark, ...rows: [string, number, number][]) =>
  rows.map(([player, value, decisions]) => ({ mark, player, value, decisions }));

it('ranks the highest accuracy first, weighing each match by its decisions', () => {
  expect(rankBy('accuracy', marks('accuracy', ['ann', 100, 10], ['bob', 75, 20], ['ann', 60, 30]))).toEqual([
    { rank: 1, player: 'bob', matches: 1, value: 75, decisions: 20 },
    { rank: 2, player: 'ann', matches: 2, value: 70, decisions: 40 },
  ]);
});

it('ranks the lowest PR first, and lets those who look level share a place', () => {
  const ranked = rankBy('pr', marks('pr', ['ann', 9, 10], ['bob', 4.02, 10], ['cy', 4.01, 10]));
  expect(ranked.map(({ rank, player }) => `${rank} ${player}`)).toEqual(['1 cy', '1 bob', '3 ann']);
});

it("never adds a file's checker PR to the engine's PR", () => {
  const mixed = [...marks('pr', ['ann', 8, 10]), ...marks('checkerPr', ['ann', 2, 10])];
  expect(rankBy('pr', mixed)).toMatchObject([{ value: 8, matches: 1 }]);
});

it('has a mark for faultless play, and none for a player who had nothing to decide', () => {
  expect(markOf({ decisions: 5, pr: 0 })).toEqual({ mark: 'pr', value: 0, decisions: 5 });
  expect(markOf({ decisions: 0 })).toBeNull();
});
