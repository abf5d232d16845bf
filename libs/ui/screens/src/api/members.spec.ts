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
