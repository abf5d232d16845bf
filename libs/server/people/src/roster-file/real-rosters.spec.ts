import { categoriesOn, publicNameOf } from '@scorebook/domain';
import { sample } from '@scorebook/files/testing';
import { readRoster } from './read-roster';

const TODAY = '2026-06-01';

async function read(file: string | Buffer) {
  const { entries, problems } = await readRoster(Buffer.from(file), {}, TODAY);
  return {
    entries,
    names: entries.map(({ name }) => name),
    shown: entries.map(({ name, details }) => publicNameOf(name, details, TODAY)),
    problems: problems.map(({ code, params }) => `${params.row ?? params.column} ${code}`),
  };
}

it.each([
  ['Jan van der Wielen', sample('roster-name-part.csv')],
  ['Jan van der Wielen', 'Achternaam,Tussenv.,Roepnaam\nWielen,van der,Jan'],
  ['Jan van der Wielen', 'First name,Prefix,Last name\nJan,van der,Wielen'],
  ['Jan van der Wielen', 'Voornaam,Tussenvoegsel,Achternaam\nJan,van der,van der Wielen'],
  ['Jan van der Wielen', 'Naam,Tussenvoegsel,Voornaam\nWielen,van der,Jan'],
  ['Jan van der Wielen', 'Naam,Tussenvoegsel\nJan van der Wielen,van der'],
  ['J. van der Wielen', 'Voorletters,Tussenvoegsel,Achternaam\nJ.,van der,Wielen'],
  ['Jan Wielen', 'Voornaam,Tussenvoegsel,Achternaam\nJan,-,Wielen'],
  ['Ida von Berg', 'Name;Vorname;Namenszusatz\nBerg;Ida;von'],
  ["Luc d'Arcy", "Prénom;Particule;Nom\nLuc;d';Arcy"],
  ['Tom Lee Aldous Jr.', 'First Name,Middle Name,Last Name,Suffix\nTom,Lee,Aldous,Jr.'],
  ['Ana Ruiz Soto', 'Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Soto'],
  ['Kis Anna Sára', 'Vezetéknév;Keresztnév;2. keresztnév\nKis;Anna;Sára'],
])('joins the parts of %s (%#)', async (name, file) => {
  expect(await read(file)).toMatchObject({ names: [name], problems: [] });
});

it('takes neither a title nor a country for a particle', async () => {
  expect((await read('Prefix,First name,Last name,Land\nMr,Jan,Wielen,DE')).names).toEqual(['Jan Wielen']);
});

it.each([
  sample('junior-missed.csv'),
  'Name,Age in years\nTim Aldous,10 years',
  'Name,Age on 1 Sep\nTim Aldous,10½',
  'Name;Alter\nTim Aldous;10 J.',
  'Name;Életkora\nTim Aldous;10 éves',
  'Name,Rating\nJuniors,\nTim Aldous,1200',
])('takes Tim Aldous for a junior (%#)', async (file) => {
  const { entries, shown } = await read(file);
  expect(shown).toEqual(['Tim A.']);
  expect(categoriesOn(entries[0]!.details, TODAY)).toEqual(['junior']);
});

it('leaves out the label row of the sample file, and says so', async () => {
  expect(await read(sample('roster-label-row.csv'))).toMatchObject({
    shown: ['Tom Aldous'],
    problems: ['2 label-row'],
  });
});

it.each([
  'JUNIORS',
  'U12',
  'Under 14',
  'Girls U10',
  '--- Team A ---',
  'Honorary members',
  'Felnőttek',
  '1. Mannschaft',
  'Owls:',
])('takes the row "%s" for a label', async (label) => {
  expect(await read(`Name,Rating\nAda Fenwick,1500\n${label},\nTom Aldous,1600`)).toMatchObject({
    names: ['Ada Fenwick', 'Tom Aldous'],
    problems: ['3 label-row'],
  });
});

it.each(['Julia Senior', 'A. Senior', 'Junior Santos', 'Member 12', 'Boyd Child'])(
  'keeps a member called %s',
  async (name) => {
    expect(await read(`Name,Rating\n${name},\nTom Aldous,1600`)).toMatchObject({
      shown: [name, 'Tom Aldous'],
      problems: [],
    });
  },
);

it('queries an unknown word that stands alone among full rows', async () => {
  expect((await read('Name,Rating\nOwls,\nAda Fenwick,1500\nTom Aldous,1600')).problems).toEqual(['2 maybe-label']);
});

it('protects those under a children’s label until a label or their own row says adult', async () => {
  const rows = ['Name,Age', 'Juniors', 'Tim Aldous', 'Sam Wick,40', 'Team B', 'Ben Oakley', 'Seniors', 'Tom Penn'];
  expect((await read(rows.join('\n'))).shown).toEqual(['Tim A.', 'Sam Wick', 'Ben O.', 'Tom Penn']);
});

it.each([
  [sample('roster-rating.csv'), 1650],
  ...[
    '1650 - 4',
    '1650/42',
    '1650*',
    '1650?',
    '1650P',
    '1650K',
    '1650P12',
    '1650 (P12)',
    '(1650)',
    'Elo 1650',
    '1.650-42',
  ].map((cell) => [`Name;Rating\nJens Amsler;${cell}`, 1650] as const),
  ...['1500-1600', '1650/1700', 'Restp.'].map((cell) => [`Name;Rating\nJens Amsler;${cell}`, null] as const),
])('reads a rating as lists write it, and reports what is no single rating (%#)', async (file, rating) => {
  const { entries, problems } = await read(file);
  expect(entries[0]!.details.outsideRating).toBe(rating);
  expect(problems).toEqual(rating ? [] : ['2 bad-rating']);
});

it('reads a whole file in one encoding, names it, and takes another when told', async () => {
  const file = sample('encoding-guess.csv');
  expect((await read(file)).names).toEqual(['Niccolò Cantù', 'Gioè Calì']);
  expect((await readRoster(file, {}, TODAY)).reading.encoding).toMatchObject({
    name: 'windows-1252',
    affected: ['Cantù Niccolò', 'Calì Gioè'],
  });
  expect((await readRoster(file, { encoding: 'windows-1250' }, TODAY)).entries[1]!.name).toBe('Gioč Calě');
});
