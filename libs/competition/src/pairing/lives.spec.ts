import { pairRound } from '.';
import { fieldOf, keptApart, type Player, playerIn, timesMet } from './field';
import type { Pair } from './matching/maximum-matching';
import type { PairingRequest } from './model';
import { afterRound, apart, boardsOf, eventOf, newEvent, pairingOf, seededDice } from './testing/events';
import { allPerfectMatchings, keepLeast } from './testing/exhaustive';

const LIVES = { method: 'lives' } as const;

describe('Swiss with lives', () => {
  it.each([
    [0, ''],
    [1, '1'],
    [7, '1-4 5-2 3-6 7'],
  ])('starts %i players as "%s"', (size, boards) => {
    expect(boardsOf(newEvent(size, LIVES))).toBe(boards);
  });

  it('groups by losses, forfeits among them, and not by points', () => {
    expect(boardsOf(eventOf(['2w-', '1b+', 'Z', '5w0', '4b1'], { ...LIVES, present: ['1', '2', '3', '4'] }))).toBe(
      '3-2 1-4',
    );
  });

  it('crosses groups to avoid a rematch, and allows one that cannot be avoided', () => {
    const rows = ['2w1 2b0', '1b0 1w1', 'Z Z', 'Z Z'];
    expect(pairingOf(eventOf(rows, LIVES)).pairs.map((pair) => pair.toSorted()[0])).toEqual(
      expect.arrayContaining(['1', '2']),
    );
    expect(boardsOf(eventOf(rows, { ...LIVES, present: ['1', '2'] }))).toBe('1-2');
  });

  it('allows a rematch before a second bye', () => {
    expect(pairingOf(eventOf(['2w1 U', '1b0 Z', 'U Z'], LIVES)).bye).toBe('2');
  });

  it('meets colour preferences within a group', () => {
    const rows = ['5w1', '6b1', '7w1', '8b1', '1b0', '2w0', '3b0', '4w0'];
    const { pairs } = pairingOf(eventOf(rows, LIVES));
    expect(pairs.map(([white]) => white).sort()).toEqual(['2', '4', '5', '7']);
  });

  it('never breaks a forbidden pair', () => {
    expect(pairRound(newEvent(2, { ...LIVES, ...apart(['1', '2']) }))).toEqual({
      deadEnd: { cause: 'forbidden-pairs', players: ['1', '2'] },
    });
  });

  it('has the fewest byes, rematches and gaps that any pairing has, in that order', () => {
    const faults = (pairs: readonly Pair<Player | null>[]): number[] =>
      [
        (a: Player, b: Player | null) => (b ? 0 : a.pairingByes),
        (a: Player, b: Player | null) => (b ? timesMet(a, b) : 0),
        (a: Player, b: Player | null) => (b ? (a.losses - b.losses) ** 2 : 0),
      ].map((cost) => pairs.reduce((sum, [a, b]) => sum + cost(a!, b), 0));

    for (let seed = 0; seed < 40; seed++) {
      const dice = seededDice(seed);
      let request: PairingRequest = newEvent(5 + dice(5), { ...LIVES, ...apart(['1', '2']) });
      for (let round = 1; round <= 7 && request.present.length > 2; round++) {
        const field = fieldOf(request);
        const pairing = pairingOf(request);
        const chosen = pairing.pairs.map(([a, b]): Pair<Player | null> => [playerIn(field, a), playerIn(field, b)]);
        if (pairing.bye !== null) chosen.push([playerIn(field, pairing.bye), null]);
        const places = field.present.length % 2 === 0 ? field.present : [...field.present, null];
        const all = allPerfectMatchings<Player | null>(places, (a, b) => !b || !keptApart(a!, b));

        expect(new Set(chosen.flat())).toEqual(new Set(places));
        expect(faults(chosen)).toEqual(faults(keepLeast(all, faults)[0]!));
        request = afterRound(request, pairing, dice);
        const alive = fieldOf(request).present.filter((player) => player.losses < 3);
        request = { ...request, present: alive.map((player) => player.id) };
      }
    }
  });
});
