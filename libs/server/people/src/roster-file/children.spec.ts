import type { RosterQuery } from '@scorebook/contracts';
import { categoriesOn, publicNameOf } from '@scorebook/domain';
import { readRoster } from './read-roster';

const TODAY = '2027-01-02';
const read = (text: string, options: RosterQuery = {}) => readRoster(Buffer.from(text), options, TODAY);

async function publicNames(text: string, options?: RosterQuery) {
  return (await read(text, options)).entries.map(({ name, details }) => publicNameOf(name, details, TODAY));
}

it.each([
  ['Korcsoport', 'U12 lány'],
  ['Kategória', 'serdülő'],
  ['Category', 'F10'],
  ['Age', '10'],
  ['Age', 'U10'],
  ['Typ', 'U14'],
  ['Gruppe', 'U14'],
  ['Korcsoport', 'előkészítő'],
  ['Born', '13.05.21'],
  ['Born', 'last spring'],
  ['Born', '2099-01-01'],
  ['Birth (child)', '2019'],
  ['Year', '2017'],
  ['Syntymäaika', '21.5.2017'],
  ['U18', 'x'],
  ['School year', '4'],
  ['Years old', '9'],
])('shortens the name of someone whose column "%s" says %s', async (heading, value) => {
  expect(await publicNames(`Name;${heading}\nTim Aldous;${value}\n`)).toEqual(['Tim A.']);
});

it.each([
  ['Age', '34'],
  ['Typ', 'S50'],
  ['Typ', ''],
  ['Category', 'committee'],
  ['Born', '04.05.06'],
  ['Joined', '2024-05-21'],
  ['Születési hely', 'Pécs'],
  ['Postcode', 'M14 5RT'],
  ['Town', 'Boyle'],
  ['Address', 'Gyermek u. 3.'],
  ['Typ', 'Aktiv'],
  ['Age group', '18+'],
  ['Age group', 'Over 18'],
  ['Age group', '19-49'],
  ['U18', 'no'],
])('keeps the full name of someone whose column "%s" says "%s"', async (heading, value) => {
  expect(await publicNames(`Name;${heading}\nTim Aldous;${value}\n`)).toEqual(['Tim Aldous']);
});

it('makes a junior of a child by age, without publishing the age, and none of someone in doubt', async () => {
  const { entries } = await read('Name,Age,Born\nTim Aldous,10,\nAnn Other,,soon\n');
  expect(entries.map(({ details }) => categoriesOn(details, TODAY))).toEqual([['junior'], []]);
});

it('keeps a child’s name short when the column that shows it is left out', async () => {
  expect(await publicNames('Name,Born\nTim Aldous,2019-05-21\n', { columns: ['name', 'ignored'] })).toEqual(['Tim A.']);
});

it('takes a child’s date in a file without headings for a birth date, to be safe', async () => {
  expect(await publicNames('Tim Aldous;2019-05-21\nAnn Other;1980-05-21\n')).toEqual(['Tim A.', 'Ann Other']);
});

it('lists the age groups, and takes the admin’s word on them', async () => {
  const file = 'Name,Age group\nTim Aldous,Squirrels\nAnn Other,Owls\nBen Third,U20\nEva Fourth,senior\n';
  expect((await read(file)).reading.ageGroups).toEqual([
    { label: 'squirrels', rows: 1, children: true, doubtful: true },
    { label: 'owls', rows: 1, children: true, doubtful: true },
    { label: 'u20', rows: 1, children: true, doubtful: true },
    { label: 'senior', rows: 1, children: false, doubtful: false },
  ]);
  expect(await publicNames(file, { children: ['squirrels'], adults: ['owls', 'u20'] })).toEqual([
    'Tim A.',
    'Ann Other',
    'Ben Third',
    'Eva Fourth',
  ]);
});

it.each([
  [
    'a Hungarian heading',
    'Név;Kor\nBerta Mirkó;9\nLászló Mirkó;9\nJohn Smith;9\n',
    ['B. Mirkó', 'L. Mirkó', 'John S.'],
  ],
  ['the other rows', 'Name;Age\nBerta Mirkó;9\nKovács Anna;9\n', ['B. Mirkó', 'K. Anna']],
  ['an English heading', 'Name;Age\nAiko Mori;9\n', ['Aiko M.']],
])('keeps the given name, going by %s', async (_, file, names) => expect(await publicNames(file)).toEqual(names));

it('keeps the part of a name that the admin chooses', async () => {
  expect(await publicNames('Name;Age\nMori Aiko;9\n', { names: 'family-first' })).toEqual(['M. Aiko']);
});

it.each([
  ['Notes', 'child has epilepsy'],
  ['Team', 'Juniors B'],
  ['Emergency contact', 'Benjamin'],
])('publishes nothing of the column "%s"', async (heading, value) => {
  const { entries } = await read(`Name,Born,${heading}\nFreya Lund,2017-03-04,${value}\n`);
  expect(entries[0]!.details.categories).toEqual([]);
});

it('shortens only the juniors among kinds of membership', async () => {
  const file = 'Name,Category\nTim Aldous,Junior\nAnn Other,Full\nBen Third,Life\nOliver Aaron (U10),Full\n';
  expect(await publicNames(file)).toEqual(['Tim A.', 'Ann Other', 'Ben Third', 'Oliver A.']);
});

it('keeps a foreign child’s given name in a Hungarian roster', async () => {
  const file = 'Név;Kor\nKovács Anna;9\nTóth Mirkó;9\nBerta Mirkó;9\nOliver Smith;9\nDaniel Müller;9\n';
  expect((await publicNames(file)).slice(3)).toEqual(['Oliver S.', 'Daniel M.']);
});
