import type { RosterQuery } from '@scorebook/contracts';
import { csvOf, unguarded } from '@scorebook/files';
import { Wording } from '@scorebook/messages';
import { zipSync } from 'fflate';
import { BirthDates } from '../ages/birth-dates';
import { Directory } from '../directory/directory';
import { peopleMessages } from '../messages';
import { RosterPlan } from './plan-import';
import { readRoster } from './read-roster';

const TODAY = '2026-06-01';
const PLAIN = 'Name,Born,Rating\nSzűcs Győző,1961-03-24,1850\nKovács Anna,2012-04-05,\n';
const MEMBERS = ['Szűcs Győző 1961-03-24 1850', 'Kovács Anna 2012-04-05 null'];

let english: Wording;
beforeAll(async () => void (english = await Wording.load('en', peopleMessages)));

async function read(file: string | Uint8Array, options: RosterQuery = {}) {
  const { entries, problems } = await readRoster(typeof file === 'string' ? Buffer.from(file) : file, options, TODAY);
  return {
    members: entries.map(({ name, details }) => `${name} ${details.born} ${details.outsideRating}`),
    problems: problems.map(({ code, params }) => `${params.row ?? params.column ?? ''} ${code}`.trim()),
  };
}

function workbook(...sheets: string[]) {
  const each = (write: (id: number) => string) => sheets.map((_, index) => write(index + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${each((id) => `<sheet name="S${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/${index + 1}.xml`,
        `<worksheet xmlns:r="${type}"><sheetData>${rows}</sheetData><drawing r:id="r1"/></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));
}

const text = (at: string, value: string) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;

it.each([
  ['commas', PLAIN],
  ['semicolons, a mark and CRLF', `\ufeff${PLAIN.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1250', Buffer.from(PLAIN.replaceAll('ű', '\xfb').replaceAll('ő', '\xf5'), 'latin1')],
  ['a declared separator', `sep=|\n${PLAIN.replaceAll(',', '|')}`],
  ['titles and empty rows', `Members\nSpring, 2026\n\n${PLAIN.replaceAll('\n', '\n,,\n')}`],
  ['a rating with an exponent', PLAIN.replace('1850', '1.85E+03')],
  ['repeated headings', PLAIN.replace('Kov', 'Name,Born,Rating\nKov')],
  [
    'quotes and padding',
    '"NAME" , " born "\t,ELO\n" Szűcs\u00a0 Győző", 24.03.1961 ,"1,850"\n"Kovács\nAnna",5.4.2012,-',
  ],
  [
    'Hungarian headings and split names',
    'Keresztnév;Vezetéknév;Szül. dátum;Élő-pontszám\nGyőző;Szűcs;1961. márc. 24.;1 850\nAnna;Kovács;2012. IV. 5.;0',
  ],
  [
    'whole and split names',
    'Last name,First name,Name,DOB,Elo\nSzűcs,Győző,Szűcs Győző,3/24/1961,1850.0\nKovács,Anna,Kovács Anna,4/5/2012,',
  ],
  [
    'a workbook',
    workbook(
      '',
      `<row r="2">${text('B2', 'Név')}${text('C2', 'Született')}${text('D2', 'Élő')}</row>
    <row r="3">${text('B3', 'Szűcs Győző')}<c r="C3" s="1"><v>22364</v></c><c r="D3"><v>1850</v></c></row>
    <row r="5">${text('B5', 'Kovács Anna')}<c r="C5"><v>41004</v></c></row><row r="1048576"><c r="XFD1048576" s="1"/></row>`,
    ),
  ],
])('reads a roster with %s', async (_, file) => {
  expect(await read(file)).toEqual({ members: MEMBERS, problems: [] });
});

it.each([
  ['Name\nKovács, Anna\nPelé', ['Kovács, Anna', 'Pelé'], []],
  ['Members\nName\nAnna Nagy\n***', ['Anna Nagy'], ['4 not-a-name']],
  ['Name;Vorname\nMüller;Jürgen', ['Jürgen Müller'], []],
  ['Anna Nagy\nPelé', ['Anna Nagy', 'Pelé'], ['A names-guessed']],
  ['Anna Nagy,Player\nBéla Kis,Player', ['Anna Nagy', 'Béla Kis'], ['B column-without-heading', 'A names-guessed']],
  ['Sija,Pelaajan nimi\n1,Niko Laine', ['Niko Laine'], ['A column-not-placed', 'B names-guessed']],
  [
    'Name,Shoe\n"Bobby" Smith,44\nTotal,44\nPrinted on 2026-01-05',
    ['"Bobby" Smith'],
    ['B column-not-placed', '3 not-a-name', '4 not-a-name'],
  ],
  ['Shoe,Hat\n44,7', [], ['roster-no-names']],
])('finds the names in %j', async (file, names, problems) => {
  expect(await read(file)).toEqual({ members: names.map((name) => `${name} null null`), problems });
});

it('reports each bad row by its number, and keeps the others', async () => {
  const rows = [
    'Name;Born;Email;Elo',
    ';2001;;',
    '"Open Quote;;;',
    'A B;31.02.2012;a at b;high',
    '',
    'C; D;1990;c@d;1500',
    '"E F";;;',
  ];
  expect(await read(rows.join('\n'))).toEqual({
    members: ['A B 2012 null', 'E F null null'],
    problems: ['2 name-missing', '3 row-open-quote', '4 bad-born', '4 bad-email', '4 bad-rating', '6 row-too-wide'],
  });
});

it('takes a column of ticks as a category', async () => {
  const { entries } = await readRoster(Buffer.from('Name,Junior?,Category\nA B,yes,Women\nC D,no,'), {}, TODAY);
  expect(entries.map(({ details }) => details.categories)).toEqual([['junior', 'women'], []]);
});

it('keeps only the year of an ambiguous date, until the order is chosen', async () => {
  const file = 'Name,Born\nA B,04/05/2012';
  expect(await read(file)).toEqual({ members: ['A B 2012 null'], problems: ['2 date-ambiguous'] });
  expect(await read(file, { dates: 'day-first' })).toEqual({ members: ['A B 2012-05-04 null'], problems: [] });
});

it.each([
  '1998/3/24',
  '19980324',
  '24-03-1998',
  '3/24/98',
  '24 March 1998',
  'Mar 24th, 1998',
  '24-Mar-98',
  '24. März 1998',
  '1998. március 24.',
  '98.03.24.',
  '1998-03-24T00:00:00Z',
  '3/24/1998 12:00:00 AM',
  '35878',
])('reads the date %s', (date) => expect(new BirthDates([date], TODAY).read(date).born).toBe('1998-03-24'));

it.each([
  ['nothing', Buffer.from('\n \n'), 'has no rows'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d0000', 'hex'), 'not a CSV or xlsx file'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old xls file'],
  ['a cut-off workbook', workbook('').subarray(0, 300), 'damaged'],
  ['too many rows', Buffer.from('A B\n'.repeat(10_002)), 'at most 10000 rows'],
  ['a workbook that unpacks to too much', workbook(' '.repeat(17 * 2 ** 20)), 'at most'],
  ['a far cell', workbook(`<row r="1048576">${text('XFD1048576', 'x')}</row>`), 'at most'],
  ['a row that cannot exist', workbook(`<row r="1e12">${text('A1', 'x')}</row>`), 'damaged'],
])('refuses %s', async (_, file, cause) => {
  const error = await read(file).catch((thrown) => thrown);
  expect(english.format(error.refusal)).toContain(cause);
});

it('tells namesakes apart by birth date, id or number, and otherwise takes them for one', async () => {
  const rows = [
    'Name,Born,Id,Namesake',
    'Kiss Péter,1970-01-02',
    'PETER KISS,1970,7',
    'Kiss Péter,1999',
    'Kiss Péter,1970,8',
    'A B,,,1',
    'A B,,,2',
  ];
  const { entries } = await readRoster(Buffer.from(rows.join('\n')), {}, TODAY);
  const plan = new RosterPlan(new Directory());
  for (const entry of entries) plan.addRow(entry);
  expect(plan.rows.map(({ status }) => status).join()).toBe('added,repeated,added,added,added,added');
});

it('guards every formula in a CSV file, and takes the guard off again', () => {
  expect(csvOf([['=1+1', ' @a', "'-x", 'a;+b', 'a-b', -1, null]])).toBe(`\ufeff'=1+1,' @a,''-x,"a;'+b",a-b,-1,\r\n`);
  expect(["'=1+1", "''-x", "a;'+b", "'t Hart"].map(unguarded)).toEqual(['=1+1', "'-x", 'a;+b', "'t Hart"]);
});
