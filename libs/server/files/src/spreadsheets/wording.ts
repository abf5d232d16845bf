import { RefusalError, refuser, type Params, type Refusal } from '@scorebook/games-core';
import type { TableKind } from './table';

const ENGLISH = {
  'not-a-table': ['rule', 'This is not a CSV or xlsx file. Open it in a spreadsheet and save it as one of those.'],
  'old-workbook': [
    'rule',
    'This is an old xls file, or one with a password. Save it as xlsx or CSV, without a password.',
  ],
  'damaged-workbook': ['rule', 'This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.'],
  'no-such-sheet': ['rule', 'The file has no sheet {sheet}; it has {sheets}.'],
  'column-not-placed': [
    'rule',
    'Column {column} ("{heading}") was left out: its heading names nothing that the club keeps.',
  ],
  'column-without-heading': ['rule', 'Column {column} was left out: it has no heading.'],
  'column-repeated': [
    'rule',
    'Column {column} ("{heading}") was left out: column {other} holds the same kind of detail.',
  ],
  'sheet-not-read': ['rule', 'Only the sheet "{read}" was read. The sheet "{sheet}" has rows too.'],
  'row-open-quote': ['rule', 'Row {row} was left out: a quotation mark is never closed.'],
  'row-too-wide': [
    'rule',
    'Row {row} was left out: it has more cells than there are headings. Put quotation marks around a value that holds the separator.',
  ],
} as const;

type Code = keyof typeof ENGLISH;

const word = refuser(ENGLISH, {
  'not-a-table': 'Ez nem CSV- vagy xlsx-fájl. Nyisd meg táblázatkezelőben, és mentsd el ezek egyikeként.',
  'old-workbook': 'Ez régi xls-fájl, vagy jelszó védi. Mentsd el xlsx- vagy CSV-fájlként, jelszó nélkül.',
  'damaged-workbook': 'Ez nem xlsx-munkafüzet, vagy megsérült. Mentsd el újra xlsx- vagy CSV-fájlként.',
  'no-such-sheet': 'A fájlban nincs {sheet}. munkalap; összesen {sheets} van benne.',
  'column-not-placed':
    '{column} oszlop („{heading}”): kimaradt, mert a fejléce nem olyan adat, amelyet a klub nyilvántart.',
  'column-without-heading': '{column} oszlop: kimaradt, mert nincs fejléce.',
  'column-repeated':
    '{column} oszlop („{heading}”): kimaradt, mert ugyanilyen adat van ebben az oszlopban is: {other}.',
  'sheet-not-read': 'Csak ez a munkalap lett beolvasva: „{read}”. Ezen is vannak sorok: „{sheet}”.',
  'row-open-quote': '{row}. sor: kimaradt, mert egy idézőjel nincs lezárva.',
  'row-too-wide':
    '{row}. sor: kimaradt, mert több cellája van, mint a fejlécnek. Az elválasztójelet tartalmazó értéket tedd idézőjelbe.',
});

const LONGEST_QUOTED = 60;

/** With long cells cut short. */
export function brief(params: Params): Params {
  return Object.fromEntries(
    Object.entries(params).map(([key, value]) => [
      key,
      typeof value === 'string' && value.length > LONGEST_QUOTED
        ? `${[...value].slice(0, LONGEST_QUOTED).join('')}…`
        : value,
    ]),
  );
}

/** Something to report, which stops no other row. */
export function sheetProblem(code: Code, params: Params = {}): Refusal {
  return word(code, brief(params)).refusal;
}

export function unreadableAs({ name }: TableKind, code: Code, params?: Params): RefusalError {
  return new RefusalError({ ...sheetProblem(code, params), code: `${name}-${code}` });
}
