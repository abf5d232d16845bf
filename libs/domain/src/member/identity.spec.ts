import { PersonIndex, type Described } from './identity';

const person = (name: string, more: Partial<Described> = {}) => ({
  names: [name],
  born: null,
  outsideId: null,
  ...more,
});

function verdict(member: Described, sought: Described) {
  const index = new PersonIndex({ offersNear: true });
  index.add(member);
  const { by, fits, others } = index.identify(sought);
  if (fits.length > 0) return by;
  return others.length > 0 ? 'other' : index.near(sought).length > 0 ? 'near' : 'unknown';
}
const byNames = (first: string, second: string) => [
  verdict(person(first), person(second)),
  verdict(person(second), person(first)),
];

it.each([
  ['Jörg Brücklein', 'Bruecklein, Joerg'],
  ['Jörg Brücklein', 'BRUCKLEIN JORG'],
  ['Käthe Röhling'.normalize('NFD'), 'Roehling,Kaethe'],
  ['Søren Ågård', 'Aagaard, Soeren'],
  ['Đorđe Petrović', 'Petrovic, Djordje'],
  ['Szűcs Gergő', 'dr. Szucs Gergo'],
  ['Rita Vale', 'WIM Vale, Rita'],
  ['Rita Vale', 'Vale, Rita, Prof. Dr.'],
  ['Sam Wick', 'IM Sam Wick'],
  ['Im Sung Jae', 'IM SUNG JAE'],
  ["Sean O'Brien", 'OBrien, Sean'],
  ['Hans-Peter Voss', 'Voss, Hans Peter'],
  ['🎲', '🎲'],
])('takes %s and %s for one person', (first, second) => {
  expect(byNames(first, second)).toEqual(['name', 'name']);
});

it.each([
  ['Rita Vale', 'Vale, R.'],
  ['Rita Vale', 'Vale'],
  ['Rita Vale', 'Rita Maria Vale'],
  ['Rita Vale', 'ritavale'],
  ['Marta Elling', 'Marta Eling'],
  ['Marta Elling', 'Matra Elling'],
  ['Marta Elling', 'Marta Alling'],
  ['Michael Novak', 'Michal Novak'],
  ['Alexandr Zorvin', 'Sorwin, Aleksander'],
  ['Alexandr Zorvin', 'Zorvin, Alex'],
  ['Alexandr Zorvin', 'Александр Зорвин'],
  ['Sergey Yusupov', 'Jussupow, Sergej'],
  ['Viktor Korchnoi', 'Kortschnoj, Victor'],
  ['Jan van der Wielen', 'Wielen, J. van der'],
  ['Jan van der Wielen', 'Jan Vanderwielen'],
  ['Kiss Péter', 'ifj. Kiss Péter'],
  ['Im Sung Jae', 'Sung Jae'],
])('only offers %s for %s', (first, second) => {
  expect(byNames(first, second)).toEqual(['near', 'near']);
});

it.each([
  ['Rita Vale', 'Rosa Vale'],
  ['Rita Vale', 'Vale, T.'],
  ['Rita Vale', 'Rita Voss'],
  ['Rita Vale', 'R. V.'],
  ['Player 101', 'Player 102'],
  ['李明', '王明'],
])('does not offer %s for %s', (first, second) => {
  expect(byNames(first, second)).toEqual(['unknown', 'unknown']);
});

it.each([
  ['Other Name', { outsideId: '0 1111', born: '1999' }, 'id'],
  ['Peter Hollin', { outsideId: '9999', born: '1961-01-23' }, 'other'],
  ['Peter Hollin', { born: '1961-01-24' }, 'other'],
  ['Peter Hollin', { born: '1961' }, 'name'],
  ['Peter Hollin', { outsideId: '0' }, 'name'],
  ['P. Hollin', { born: '1961' }, 'near'],
  ['P. Hollin', { born: '2013' }, 'unknown'],
])('judges %s with %j against Peter Hollin, 1961, id 1111: %s', (name, traits, expected) => {
  expect(verdict(person('Peter Hollin', { born: '1961-01-23', outsideId: '1111' }), person(name, traits))).toBe(
    expected,
  );
});
