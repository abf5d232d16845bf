import { personsOf, withoutPartner, withPersons } from './doubles';

const two = withPersons({ partners: {} }, ['a', 'b', 'c', 'd']);

test('players are paired off in the order picked, and an odd one waits', () => {
  expect(two).toEqual({ players: ['a', 'c'], partners: { a: 'b', c: 'd' } });
  expect(withoutPartner(two)).toBeUndefined();
  expect(withoutPartner(withPersons(two, [...personsOf(two), 'e']))).toBe('e');
});

test('unpicking one player breaks only that pair, and the next one picked fills it', () => {
  const broken = withPersons(two, ['b', 'c', 'd']);
  expect(broken).toEqual({ players: ['b', 'c'], partners: { c: 'd' } });
  expect(withPersons(broken, [...personsOf(broken), 'e'])).toEqual({
    players: ['b', 'c'],
    partners: { b: 'e', c: 'd' },
  });
});
