import { drawLot } from '@scorebook/ledger';
import { matchQueue, notBarred, pairingCost, withColours, type Candidate } from './pair';

const player = (name: string, rank: number, more: Partial<Candidate> = {}): Candidate => ({
  ...{ player: name, rank, rating: 1500, lastOpponent: null, run: 0, balance: 0 },
  ...more,
});
const paired = (...queue: Candidate[]) =>
  matchQueue(queue, notBarred)
    .map((pair) =>
      pair
        .map((each) => each.player)
        .sort()
        .join(''),
    )
    .sort();

it('weighs a gap in rank most at the top, and adds the gap in rating', () => {
  expect(pairingCost(player('a', 1), player('b', 3, { rating: 1550 }), 10)).toBe(2 * (300 + 1530) + 50);
  expect(pairingCost(player('a', 8), player('b', 10), 10)).toBe(2 * (300 + 340));
});

it('leaves out the latest arrival, unless that leaves no pairing', () => {
  expect(paired(player('a', 1), player('b', 9), player('c', 2))).toEqual(['ab']);
  expect(paired(player('a', 1, { lastOpponent: 'b' }), player('b', 2), player('c', 3))).toEqual(['ac']);
});

it('bars the last opponent of either, and two long runs of one colour', () => {
  expect(paired(player('a', 1), player('b', 2, { lastOpponent: 'a' }))).toEqual([]);
  expect(paired(player('a', 1, { run: -3 }), player('b', 2, { run: -4 }))).toEqual([]);
  expect(paired(player('a', 1, { run: 3 }), player('b', 2, { run: 2 }))).toEqual(['ab']);
  expect(paired(player('a', 1, { run: 3 }), player('b', 2, { run: -3 }))).toEqual(['ab']);
});

it('finds the cheapest of all pairings', () => {
  const cheapest = ([first, ...others]: Candidate[], worst: number): number =>
    first
      ? Math.min(
          ...others.map((other) =>
            notBarred(first, other)
              ? pairingCost(first, other, worst) +
                cheapest(
                  others.filter((each) => each !== other),
                  worst,
                )
              : Infinity,
          ),
        )
      : 0;
  const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
  for (const seed of numbers) {
    const [ranks, ratings, met] = ['rank', 'rating', 'met'].map((name) => drawLot(`${name} ${seed}`, numbers));
    const queue = numbers
      .slice(0, 8)
      .map((n) => player(`p${n}`, ranks![n]!, { rating: 50 * ratings![n]!, lastOpponent: `p${met![n]! % 8}` }));
    const worst = Math.max(...queue.map(({ rank }) => rank));
    const cost = matchQueue(queue, notBarred).reduce((sum, [a, b]) => sum + pairingCost(a, b, worst), 0);
    expect(cost).toBe(cheapest(queue, worst));
  }
});

it('gives White to the lower run, then the lower balance, then by lot', () => {
  const white = (a: Partial<Candidate>, b: Partial<Candidate>) =>
    withColours([player('a', 1, a), player('b', 2, b)], () => ['b', 'a'])[0];
  expect(white({ run: -1, balance: 3 }, { run: 1, balance: -3 })).toBe('a');
  expect(white({ run: 1, balance: 0 }, { run: 1, balance: 1 })).toBe('a');
  expect(white({}, {})).toBe('b');
});
