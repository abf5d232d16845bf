import type { NameOrder, RosterPreview, RosterQuery } from '@scorebook/contracts';
import { isPartOfName, mayBeChild, type Details } from '@scorebook/domain';
import { LIMITS, type Params, type Refusal } from '@scorebook/games-core';
import { Ages } from './ages';
import { BirthDates } from './birth-dates';
import { findHeadingRow, headingsIn } from './headings';
import { holdsNames, layoutOf, type Column, type Layout } from './layout';
import { orderInFile, withGivenName } from './name-order';
import { readCsv } from './read-csv';
import { readDetails, tickIn, type Cells } from './read-details';
import { readXlsx } from './read-xlsx';
import { filled, MOST, tooLarge, type Row, type Table } from './table';
import { problem, unreadable, type RosterCode } from './wording';

export interface Entry {
  readonly row: number;
  readonly name: string;
  readonly details: Details;
  /** The club's own export numbers the members who share a name. */
  readonly namesake: number | null;
}

export interface RosterFile {
  readonly reading: Pick<
    RosterPreview,
    'sheets' | 'sheet' | 'headingRow' | 'names' | 'datesDependOnOrder' | 'columns' | 'ageGroups'
  >;
  readonly entries: readonly Entry[];
  readonly refused: number;
  readonly problems: readonly Refusal[];
}

const NO_NAME =
  /^[\d\s.,/?–—-]*$|^[\s\p{P}`=~|+]*$|^(grand )?(totals?|sum|summe|gesamt|összesen|létszám)\b[\s:\d]*$|^#(n\/a|ref!|name\?|value!)$/iu;
const FOOTNOTE = /^(#|\* )|: |\d{4}[./-] ?\d\d|\d[./]\d{4}|^(page|oldal) \d|^\(?\d+ \p{L}+( \p{L}+)?\)?$/iu;

async function tablesIn(bytes: Uint8Array): Promise<Table[]> {
  if (bytes.length > MOST.megabytes * 2 ** 20) throw tooLarge();
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === 'd0cf11e0') throw unreadable('roster-old-workbook');
  return signature === '504b0304' ? readXlsx(bytes) : [readCsv(bytes)];
}

/** The first sheet with the most known headings. */
function likeliestSheet(tables: readonly Table[]): number {
  const scores = tables.map(({ rows }) => {
    const heading = findHeadingRow(rows);
    return heading ? headingsIn(heading) : rows.length > 0 ? 0 : -1;
  });
  return scores.indexOf(Math.max(...scores)) + 1;
}

/** Beside a column for one part, "Name" may hold the whole name, or the other part as in "Name; Vorname". */
function nameOf(cells: Cells, order: NameOrder): string {
  const [name = '', given = '', family = ''] = (['name', 'givenName', 'familyName'] as const).map((field) =>
    cells(field).join(' '),
  );
  if (name && (Boolean(given) === Boolean(family) || isPartOfName(name, given || family))) return name;
  const parts = [given || name, family || name];
  return (order === 'given-first' ? parts : parts.reverse()).filter(Boolean).join(' ');
}

/** A column of ticks, such as "Junior: yes", gives its heading as the category. */
function valueIn({ field, heading }: Column, cell: string): string {
  if (field !== 'categories') return cell;
  const tick = tickIn(cell);
  return tick === null ? cell : tick ? heading.replace(/\?$/, '') : '';
}

interface Reading {
  readonly names: NameOrder;
  readonly namesChosen: boolean;
  readonly dates: BirthDates;
  readonly ages: Ages;
  readonly today: string;
}

function readRows(
  { body, shifted, columns }: Layout,
  { names, namesChosen, dates, ages, today }: Reading,
): Omit<RosterFile, 'reading'> {
  const entries: Entry[] = [];
  const problems: Refusal[] = [];
  for (const row of body) {
    const report = (code: RosterCode, params?: Params): void =>
      void problems.push(problem(code, { row: row.number, ...params }));
    const cells: Cells = (field) =>
      columns.flatMap((column, index) => (column.field === field && valueIn(column, row.cells[index] ?? '')) || []);
    const name = nameOf(cells, names);
    if (row.openQuote) report('row-open-quote');
    else if (shifted.has(row)) report('row-too-wide');
    else if (name === '') report('name-missing');
    else if (name.length > LIMITS.nameLength || NO_NAME.test(name) || (filled(row).length === 1 && FOOTNOTE.test(name)))
      report('not-a-name', { value: name });
    else {
      const namesake = Number(cells('namesake')[0]) || null;
      const details = ages.judge(row, readDetails(name, cells, dates, report));
      // With a column of given names, an empty cell is no reason to go by the file's order.
      const byOrder = mayBeChild(details, today) && !columns.some(({ field }) => field === 'givenName');
      entries.push({
        row: row.number,
        name,
        namesake,
        details: byOrder ? withGivenName(details, name, names, namesChosen) : details,
      });
    }
  }
  return { entries, problems, refused: body.length - entries.length };
}

/** Recognises a file by its content. With no column of names it has no entries, and a problem that says so. */
export async function readRoster(bytes: Uint8Array, options: RosterQuery, today: string): Promise<RosterFile> {
  const tables = await tablesIn(bytes);
  if (tables.every(({ rows }) => rows.length === 0)) throw unreadable('roster-empty');
  const sheet = options.sheet ?? likeliestSheet(tables);
  const table = tables[sheet - 1];
  if (!table) throw unreadable('roster-no-such-sheet', { sheet, sheets: tables.length });

  const layout = layoutOf(table.rows, options);
  const { columns, heading, body } = layout;
  const [whole, ...parts] = columns.filter(holdsNames);
  const wholeNames = whole && parts.length === 0 ? body.map(({ cells }) => cells[columns.indexOf(whole)] ?? '') : [];
  const names = options.names ?? orderInFile(wholeNames, heading?.cells ?? []);
  const born = columns.findIndex(({ field }) => field === 'born');
  const dates = new BirthDates(
    body.map(({ cells }) => cells[born] ?? ''),
    today,
    options.dates,
  );
  const reading = {
    sheets: tables.map(({ name }) => name),
    sheet,
    headingRow: heading?.number ?? 0,
    names,
    datesDependOnOrder: dates.dependOnOrder,
    columns: [...columns],
    ageGroups: [],
  };
  if (!columns.some(holdsNames))
    return { reading, entries: [], refused: body.length, problems: [problem('roster-no-names')] };

  const unread = tables
    .filter((other) => options.sheet === undefined && other !== table && other.rows.length > 0)
    .map(({ name }) => problem('sheet-not-read', { read: table.name, sheet: name }));
  const cellOf = ({ cells }: Row, index: number): string =>
    columns[index] ? valueIn(columns[index], cells[index] ?? '') : '';
  const ages = new Ages(columns, body, cellOf, options, today);
  const read = readRows(layout, { names, namesChosen: options.names !== undefined, dates, ages, today });
  return {
    reading: { ...reading, ageGroups: ages.listed },
    ...read,
    problems: [...unread, ...layout.problems, ...read.problems],
  };
}
