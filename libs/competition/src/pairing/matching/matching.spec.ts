import { type Dice, seededDice } from '../testing/events';
import { allPerfectMatchings, keepLeast } from '../testing/exhaustive';
import { maximumMatching, type Pair, perfectMatching } from './maximum-matching';
import { Shortlist } from './shortlist';

type Weights = (a: number, b: number) => number;

function randomWeights(size: number, below: number, dice: Dice): Weights {
  const cells = Array.from({ length: size * size }, () => dice(below));
  return (a, b) => cells[Math.min(a, b) * size + Math.max(a, b)]!;
}

function randomGraph(size: number, percent: number, dice: Dice) {
  const chance = randomWeights(size, 100, dice);
  return { items: [...Array(size).keys()], allowed: (a: number, b: number) => chance(a, b) < percent };
}

function mostPairs(items: readonly number[], allowed: (a: number, b: number) => boolean): number {
  const [first, ...others] = items;
  if (first === undefined) return 0;
  const pairing = (partner: number): number => 1 + mostPairs(others.toSpliced(others.indexOf(partner), 1), allowed);
  return Math.max(mostPairs(others, allowed), ...others.filter((other) => allowed(first, other)).map(pairing));
}

const total = (pairs: readonly Pair<number>[], cost: Weights): number =>
  pairs.reduce((sum, [a, b]) => sum + cost(a, b), 0);

const written = (pairs: readonly Pair<number>[]): string =>
  String(pairs.map((pair) => pair.toSorted().join('-')).sort());

describe('maximumMatching', () => {
  it('finds as many pairs as brute force, and proves that there are no more', () => {
    for (let seed = 0; seed < 500; seed++) {
      const dice = seededDice(seed);
      const { items, allowed } = randomGraph(dice(13), 10 + dice(35), dice);
      const { pairs, oddGroups } = maximumMatching(items, allowed);

      expect(pairs).toHaveLength(mostPairs(items, allowed));
      expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
      expect(pairs.every(([a, b]) => allowed(a, b))).toBe(true);
      const neighbours = oddGroups.flatMap((group) =>
        items.filter((item) => !group.includes(item) && group.some((member) => allowed(item, member))),
      );
      expect(oddGroups.length - new Set(neighbours).size).toBe(items.length - 2 * pairs.length);
    }
  });
});

describe('Shortlist', () => {
  it('agrees with brute force after each of a series of criteria', () => {
    let checked = 0;
    for (let seed = 0; seed < 400; seed++) {
      const dice = seededDice(seed);
      const size = 4 + 2 * dice(5);
      const { items, allowed } = randomGraph(size, 35 + dice(size === 12 ? 30 : 65), dice);
      const sample = perfectMatching(items, allowed);
      if (sample === null) continue;
      const shortlist = new Shortlist(sample, allowed);
      let best = allPerfectMatchings(items, allowed);

      for (let step = 0; step < 6; step++) {
        const weights = randomWeights(size, [2, 2, 3, 50][dice(4)]!, dice);
        const item = dice(size);
        // Cheap edges inside groups of three force blossoms.
        const triangles: Weights = (a, b) => Number(Math.floor((a + item) / 3) !== Math.floor((b + item) / 3));
        const atItem: Weights = (a, b) => (a === item || b === item ? weights(a, b) : 0);
        const cost = [weights, triangles, atItem][dice(3)]!;
        if (cost === atItem) shortlist.prefer(item, (partner) => weights(item, partner));
        else shortlist.minimise(cost);

        best = keepLeast(best, (pairs) => [total(pairs, cost)]);
        expect(best.map(written)).toContain(written(shortlist.pairs()));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(1500);
  });

  it('keeps a fixed pair whatever later criteria want', () => {
    const sample: Pair<string>[] = [
      ['a', 'b'],
      ['c', 'd'],
    ];
    const shortlist = new Shortlist(sample, () => true);
    shortlist.fix('a');
    shortlist.prefer('c', (partner) => (partner === 'a' ? 0 : 1));
    expect(shortlist.pairs()).toEqual(sample);
  });
});
