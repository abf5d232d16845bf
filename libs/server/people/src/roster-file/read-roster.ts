import type { NameOrder, RosterPreview, RosterQuery } from '@scorebook/contracts';
import { mayBeChild, type Details } from '@scorebook/domain';
import { encodingChoice, filled, readSheet, sheetProblem, type Row, type TableKind } from '@scorebook/files';
import { LIMITS, type Params, type Refusal } from '@scorebook/games-core';
import { BirthDates } from '../ages/birth-dates';
import { Ages } from './ages';
import { fMeansMale } from './federation-cells';
import { fieldOf } from './headings';
import { labelIn, lonelyWordTest } from './label-rows';
import { holdsNames, layoutOf, type Column, type Layout } from './layout';
import { orderInFile, withGivenName } from './name-order';
import { readDetails, tickIn, type Cells } from './read-details';
import { lastAndFirst, nameOf } from './row-name';
import { problem, unreadable, type RosterCode } from './wording';

export interface Entry {
  readonly row: number;
  readonly name: string;
  readonly details: Details;
  /** The club's own export numbers the members who share a name. */
  readonly namesake: number | null;
  /** For a list that has more in it than people. */
  readonly cells: readonly string[];
}

export interface RosterFile {
  readonly reading: Pick<
    RosterPreview,
    'encoding' | 'sheets' | 'sheet' | 'headingRow' | 'names' | 'datesDependOnOrder' | 'columns' | 'ageGroups'
  >;
  readonly entries: readonly Entry[];
  readonly refused: number;
  readonly problems: readonly Refusal[];
}

const MOST = { rows: 10_000, columns: 200, megabytes: 5 };
const ROSTER: TableKind = {
  name: 'roster',
  most: { ...MOST, unpackedMegabytes: 16, cells: 1_000_000 },
  fieldOf,
  tooLarge: () => unreadable('roster-too-large', MOST),
};

const NO_NAME =
  /^[\d\s.,/?–—-]*$|^[\s\p{P}`=~|+]*$|^(grand )?(totals?|sum|summe|gesamt|összesen|létszám)\b[\s:\d]*$|^#(n\/a|ref!|name\?|value!)$/iu;
const FOOTNOTE = /^(#|\* )|: |\d{4}[./-] ?\d\d|\d[./]\d{4}|^(page|oldal) \d|^\(?\d+ \p{L}+( \p{L}+)?\)?$/iu;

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
  const cellsOf =
    (row: Row): Cells =>
    (field) =>
      columns.flatMap((column, index) => (column.field === field && valueIn(column, row.cells[index] ?? '')) || []);
  const isLonelyWord = lonelyWordTest(body, (row) => nameOf(cellsOf(row), names));
  const sexes = body.flatMap((row) => cellsOf(row)('sex'));
  const fIsMale = fMeansMale(columns.find(({ field }) => field === 'sex')?.heading ?? '', sexes);
  for (const row of body) {
    const report = (code: RosterCode, params?: Params): void =>
      void problems.push(problem(code, { row: row.number, ...params }));
    const cells = cellsOf(row);
    const [name, label] = [nameOf(cells, names), labelIn(row)];
    if (label !== null) ages.beginSection(label);
    if (row.openQuote) problems.push(sheetProblem('row-open-quote', { row: row.number }));
    else if (shifted.has(row)) problems.push(sheetProblem('row-too-wide', { row: row.number }));
    else if (label !== null && !NO_NAME.test(label)) report('label-row', { value: label });
    else if (name === '') report('name-missing');
    else if (name.length > LIMITS.nameLength || NO_NAME.test(name) || (filled(row).length === 1 && FOOTNOTE.test(name)))
      report('not-a-name', { value: name });
    else {
      if (isLonelyWord(row)) report('maybe-label', { value: name });
      const namesake = Number(cells('namesake')[0]) || null;
      const read = readDetails(name, cells, dates, report, fIsMale);
      const details = ages.judge(row, name, { ...read, fideName: read.fideName ?? lastAndFirst(cells) });
      // With a column of given names, an empty cell is no reason to go by the file's order.
      const byOrder = mayBeChild(details, today) && !columns.some(({ field }) => field === 'givenName');
      entries.push({
        row: row.number,
        name,
        namesake,
        cells: row.cells,
        details: byOrder ? withGivenName(details, name, names, namesChosen) : details,
      });
    }
  }
  return { entries, problems, refused: body.length - entries.length };
}

/** Recognises a file by its content. With no column of names it has no entries, and a problem that says so. */
export async function readRoster(bytes: Uint8Array, options: RosterQuery, today: string): Promise<RosterFile> {
  const found = await readSheet(bytes, ROSTER, options);
  if (!found) throw unreadable('roster-empty');
  const { table, sheets, sheet, unread } = found;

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
  const named = body.map(({ cells }) =>
    cells.filter((_, index) => columns[index] && holdsNames(columns[index])).join(' '),
  );
  const reading = {
    encoding: table.encoding === undefined ? undefined : encodingChoice(table.encoding, named),
    sheets,
    sheet,
    headingRow: heading?.number ?? 0,
    names,
    datesDependOnOrder: dates.dependOnOrder,
    columns: [...columns],
    ageGroups: [],
  };
  if (!columns.some(holdsNames))
    return { reading, entries: [], refused: body.length, problems: [problem('roster-no-names')] };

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
