import { nameKey } from './name-key';

it.each([
  ['Szűcs Gergő', 'gergo SZUCS'],
  ['Kovács, Anna', 'Anna  Kovács'.normalize('NFD')],
  ['Søren Weiß', 'Soren Weiss'],
])('takes %s and %s for one name', (first, second) => {
  expect(nameKey(first)).toBe(nameKey(second));
});

it.each([
  ['Anna Kovács', 'Anna Kovácsné'],
  ['李明', '王明'],
  ['🎲', '♟'],
])('tells %s from %s', (first, second) => {
  expect(nameKey(first)).not.toBe(nameKey(second));
});
