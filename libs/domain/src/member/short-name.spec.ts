import { shortNameOf } from './short-name';

it.each([
  ['Anna Kovács', 'Anna K.'],
  ['Kovács Anna', 'K. Anna'],
  ['Kovács, Anna', 'K. Anna'],
  ['László Bence', 'L. Bence'],
  ['RAMAN Priya', 'R. Priya'],
  ['Niko van der Laine', 'Niko L.'],
  ['Tóth Mirkó', 'T. Mirkó'],
  ['Mirkó Tóth', 'Mirkó T.'],
  ['Pelé', 'Pelé'],
])('shortens %s to %s', (name, short) => expect(shortNameOf(name)).toBe(short));

it('needs no guess when the given name is known', () => expect(shortNameOf('Mori Aiko', 'Aiko')).toBe('M. Aiko'));
