import type { Member } from '@scorebook/contracts';
import { rosterOf, searchMembers } from './members';

const members = ['Zoltán Tóth', 'Ádám Kovács', 'Anna Nagy', 'ádám kovács', 'Adam Kovacs', 'Ádám Kovács'].map(
  (name, index): Member => ({ id: `m${index}`, name, role: 'player' }),
);

test('the roster is alphabetical, and numbers namesakes in joining order', () => {
  const roster = rosterOf(members, 'en');
  expect(roster.members.map(({ id }) => id)).toEqual(['m4', 'm1', 'm3', 'm5', 'm2', 'm0']);
  expect(roster.namesakes).toEqual({ m1: 1, m3: 2, m5: 3 });
});

test('a search ignores case, accents and the order of words', () => {
  expect(searchMembers(members, 'toth ZOL').map(({ name }) => name)).toEqual(['Zoltán Tóth']);
});

test('the public numbers of namesakes hold for an arbiter too, who sees their full names', () => {
  const juniors = ['Anna Kovács', 'Anna Kiss'].map((name, index) => ({
    ...members[index]!,
    name,
    namesake: index + 1,
  }));
  expect(rosterOf(juniors, 'en').namesakes).toEqual({ m0: 1, m1: 2 });
});

test.each([
  ['Søren Müller', 'mueller soren', true],
  ['Soeren Mueller', 'MÜLLER, søren', true],
  ['Łukasz Weiß', 'weiss luk', true],
  ['Manuel Ortiz', 'el', true],
  ['Ödön', 'odon', true],
  ['Søren Müller', 'miller', false],
])('a search of %s for "%s" finds it: %s', (name, typed, found) => {
  expect(searchMembers([{ name }], typed)).toHaveLength(Number(found));
});
