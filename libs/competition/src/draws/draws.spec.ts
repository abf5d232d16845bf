import {
  consolationBracket,
  doubleEliminationBracket,
  feederOf,
  knockoutBracket,
  roundRobinPlan,
  type PlannedFixture,
} from './index';

const field = (size: number) => Array.from({ length: size }, (_, index) => String(index + 1));
const names = ({ sources }: PlannedFixture) => sources.map((source) => source && Object.values(source)[0]);

it('places seeds so that the best meet last', () => {
  expect(knockoutBracket(field(8)).slice(0, 4).flatMap(names).join(' ')).toBe('1 8 4 5 2 7 3 6');
});

it("gives FIDE's Berger table for six", () => {
  expect(
    roundRobinPlan(field(6), 1)
      .map((fixture) => names(fixture).join('-'))
      .join(' '),
  ).toBe('1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1');
});

it.each([5, 6, 9, 10, 16])(
  'gives %i players each other with both colours, and no colour three rounds running',
  (size) => {
    const plan = roundRobinPlan(field(size), 2);
    expect(new Set(plan.map((fixture) => names(fixture).join('-'))).size).toBe(size * (size - 1));
    for (const player of field(size)) {
      const colours = Array.from(
        { length: plan.at(-1)!.round },
        (_, round) =>
          plan
            .filter((each) => each.round === round + 1)
            .map(names)
            .find((pair) => pair.includes(player))
            ?.indexOf(player) ?? '-',
      );
      expect(colours.join('')).not.toMatch(/000|111/);
    }
  },
);

it.each([2, 3, 8, 13, 64])('sends each winner and loser among %i players to one later place at most', (size) => {
  for (const plan of [
    knockoutBracket(field(size), { thirdPlace: true }),
    doubleEliminationBracket(field(size)),
    consolationBracket(field(size), { lastChance: true }),
  ]) {
    const sources = plan.flatMap((fixture) =>
      fixture.sources.flatMap((source) => (source ? JSON.stringify(source) : [])),
    );
    expect(new Set(sources).size).toBe(sources.length);
    plan.forEach((fixture, index) =>
      expect([null, ...plan.slice(0, index).map(({ id }) => id)]).toEqual(
        expect.arrayContaining(fixture.sources.map(feederOf)),
      ),
    );
  }
});

it('drops a loser into the other half from the player that they beat', () => {
  const second = consolationBracket(field(16)).filter(({ section, round }) => section === 'consolation' && round === 2);
  expect(second.map(names)).toEqual([
    ['r2b4', 'c1b1'],
    ['r2b3', 'c1b2'],
    ['r2b2', 'c1b3'],
    ['r2b1', 'c1b4'],
  ]);
});
