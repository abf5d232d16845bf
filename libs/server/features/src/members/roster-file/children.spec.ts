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
