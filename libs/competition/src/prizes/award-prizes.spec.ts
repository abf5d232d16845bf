import fc from 'fast-check';
import { awardPrizes } from './award-prizes';
import type { Contender, PrizeRule } from './prize-rules';

const place = (number: number): PrizeRule => ({ type: 'place', place: number });
const under = (rating: number): PrizeRule => ({ type: 'rating', under: rating });
const special = (player: string | null): PrizeRule => ({ type: 'special', player });

/** Players A, B, C… with these ranks and ratings. */
const table = (ranks: number[], ratings: (number | null)[] = []): Contender[] =>
  ranks.map((rank, index) => ({ player: String.fromCharCode(65 + index), rank, rating: ratings[index] ?? null }));
const winners = (prizes: PrizeRule[], standings: Contender[]) =>
  awardPrizes(prizes, standings).map((players) => players.join(''));

test('places go in order, and a place beyond the field goes to nobody', () => {
  expect(winners([place(1), place(3), place(4)], table([1, 2, 3]))).toEqual(['A', 'C', '']);
});

test('players who are level share the prizes of the places that they fill', () => {
  expect(winners([place(1), place(2), place(3)], table([1, 1, 3, 3, 5]))).toEqual(['AB', 'AB', 'CD']);
  expect(winners([place(1), place(4)], table([1, 1, 3, 4]))).toEqual(['AB', 'D']);
});

test('a rating prize passes over prize winners, the unrated and a rating on the limit', () => {
  const standings = table([1, 2, 3, 4, 5], [1500, null, 1600, 1599, 1200]);
  expect(winners([place(1), under(1600), under(1600), under(1600)], standings)).toEqual(['A', 'D', 'E', '']);
});

test('a prize that is listed earlier is worth more, and the places move down', () => {
  const standings = table([1, 2, 3, 4], [2000, 1400, 1900, 1300]);
  expect(winners([place(1), under(1600), place(2), place(3)], standings)).toEqual(['A', 'B', 'C', 'D']);
});

test('a special prize is also the only prize of its winner', () => {
  expect(winners([place(1), special('A'), special('B'), special(null), place(2)], table([1, 2, 3]))).toEqual([
    'A',
    '',
    'B',
    '',
    'C',
  ]);
});

test('nobody disqualified wins a prize', () => {
  const standings = table([1, 2], [1500, 1400]).map((row) => ({ ...row, disqualified: row.player === 'B' }));
  expect(winners([place(1), place(2), under(1600), special('B')], standings)).toEqual(['A', '', '', '']);
});

test('the shares of one player never add up to more than one prize, whatever the order of those level', () => {
  const prize = fc.oneof(
    fc.integer({ min: 1, max: 8 }).map(place),
    fc.constantFrom(1400, 1800).map(under),
    fc.constantFrom('A', 'C', null).map(special),
  );
  const field = fc.array(fc.tuple(fc.nat(3), fc.constantFrom(null, 1300, 1700, 2100)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(prize, { maxLength: 10 }), field, (prizes, players) => {
      const standings = table(
        players.map(([points]) => 1 + players.filter(([others]) => others > points).length),
        players.map(([, rating]) => rating),
      );
      const awards = awardPrizes(prizes, standings);
      for (const { player } of standings) {
        const shares = awards.filter((each) => each.includes(player)).map((each) => 1 / each.length);
        expect(shares.reduce((sum, share) => sum + share, 0)).toBeLessThan(1.001);
      }
      expect(awardPrizes(prizes, standings.toReversed()).map((each) => each.toSorted())).toEqual(awards);
    }),
    { seed: 5, numRuns: 300 },
  );
});
