import type { Pairing } from '@scorebook/contracts';
import { paired, samePairing, swapped, unpaired } from './edits';

const pairing: Pairing = {
  pairs: [
    ['a', 'b'],
    ['c', 'd'],
  ],
  bye: 'e',
};

test.each([
  ['another board', 'c', 'c,b a,d', 'e'],
  ['the opponent', 'b', 'b,a c,d', 'e'],
  ['the bye', 'e', 'e,b c,d', 'a'],
  ['an unpaired player', 'x', 'x,b c,d', 'e'],
])('a player swaps with %s', (_, other, boards, bye) => {
  const result = swapped(pairing, 'a', other);
  expect([result.pairs.join(' '), result.bye]).toEqual([boards, bye]);
});

test('the bye goes only when its holder is paired', () => {
  expect(paired(pairing, 'x', 'e')).toEqual({ pairs: [...pairing.pairs, ['x', 'e']], bye: null });
  expect(paired(pairing, 'x', 'y').bye).toBe('e');
});

test('unpairing frees both players of a board, or the bye', () => {
  expect(unpaired(pairing, 'b')).toEqual({ pairs: [['c', 'd']], bye: 'e' });
  expect(unpaired(pairing, 'e')).toEqual({ ...pairing, bye: null });
});

test('pairings differ by colours, and not by the order of boards', () => {
  expect(samePairing(pairing, { ...pairing, pairs: pairing.pairs.toReversed() })).toBe(true);
  expect(samePairing(pairing, swapped(pairing, 'a', 'b'))).toBe(false);
});
