import type { RosterField, RosterPreview, RosterQuery } from '@scorebook/contracts';
import { ageGroupOf } from '@scorebook/domain';
import type { Refusal } from '@scorebook/games-core';
import { fieldOf, findHeadingRow, isValue } from './headings';
import { columnLetter, filled, mostOf, widthOf, type Row } from './table';
import { problem } from './wording';

export type Column = RosterPreview['columns'][number];

export interface Layout {
  readonly heading: Row | undefined;
  readonly body: readonly Row[];
  /** Rows whose cells have moved out of their columns. */
  readonly shifted: ReadonlySet<Row>;
  readonly columns: readonly Column[];
  readonly problems: readonly Refusal[];
}

const FULL_NAME = /^[^\d@]*\p{L}[.,]? \p{L}[^\d@]*$/u;
const LONGEST_LABEL = 20;
const SAMPLE_ROWS = 200;

export function holdsNames({ field }: Column): boolean {
  return field === 'name' || field === 'familyName' || field === 'givenName';
}

function withoutTitles(rows: readonly Row[]): readonly Row[] {
  const isWide = (row: Row): boolean => filled(row).length > 1;
  return mostOf(rows, isWide) ? rows.slice(rows.findIndex(isWide)) : rows;
}

/** Headings in an unknown language still show as words above a column of numbers, dates or addresses. */
function unknownHeadingRow(rows: readonly Row[]): Row | undefined {
  const [first, ...rest] = withoutTitles(rows);
  if (!first || first.cells.some(isValue)) return undefined;
  const heads = (cell: string, index: number): boolean =>
    cell !== '' && mostOf(rest, (row) => isValue(row.cells[index] ?? ''));
  return first.cells.some(heads) ? first : undefined;
}

function split(rows: readonly Row[], chosen: number | undefined): [Row | undefined, readonly Row[]] {
  const heading =
    chosen === undefined
      ? (findHeadingRow(rows) ?? unknownHeadingRow(rows))
      : rows.find(({ number }) => number === chosen);
  const after = chosen ?? heading?.number;
  if (after === undefined) return [undefined, withoutTitles(rows)];
  // A printed list repeats its headings on each page.
  return [
    heading,
    rows.filter((row) => row.number > after && filled(row).join() !== (heading && filled(heading).join())),
  ];
}

function byHeadings(columns: Column[], problems: Map<Column, Refusal>): void {
  for (const column of columns) {
    const { letter, heading, example } = column;
    const field = fieldOf(heading);
    const other = field !== 'categories' && field !== 'ageGroup' && columns.find((each) => each.field === field);
    if (field && !other) column.field = field;
    else if (other) problems.set(column, problem('column-repeated', { column: letter, heading, other: other.letter }));
    else if (example)
      problems.set(
        column,
        problem(heading ? 'column-not-placed' : 'column-without-heading', { column: letter, heading }),
      );
  }
}

export function layoutOf(rows: readonly Row[], options: RosterQuery): Layout {
  const [heading, body] = split(rows, options.headingRow);
  const wide = body.filter((row) => heading && widthOf(row) > heading.cells.length);
  // Where most rows are wider than the headings, a column only lacks its heading.
  const shifted = new Set(wide.length > body.length / 2 ? [] : wide);
  const sound = body.filter((row) => !shifted.has(row) && !row.openQuote);
  const width = Math.max(heading ? widthOf(heading) : 0, ...sound.map(widthOf));
  const valuesAt = (index: number): string[] =>
    sound
      .map(({ cells }) => cells[index] ?? '')
      .filter(Boolean)
      .slice(0, SAMPLE_ROWS);
  const columns = Array.from({ length: width }, (_, index): Column => ({
    letter: columnLetter(index),
    heading: heading?.cells[index] ?? '',
    example: valuesAt(index)[0] ?? '',
    field: options.columns?.[index] ?? 'ignored',
  }));
  if (options.columns) return { heading, body, shifted, columns, problems: [] };

  const problems = new Map<Column, Refusal>();
  byHeadings(columns, problems);
  const guess = (field: RosterField, test: (value: string) => boolean): Column | undefined => {
    const found = columns.find((column, index) => column.field === 'ignored' && mostOf(valuesAt(index), test));
    if (found) found.field = field;
    if (found) problems.delete(found);
    return found;
  };
  if (!heading) guess('email', (value) => /\S@\S/.test(value));
  if (!columns.some(holdsNames)) {
    const alone = body.every((row) => filled(row).length === 1);
    const names = guess('name', (value) => (alone ? !isValue(value) : FULL_NAME.test(value)));
    if (names) problems.set(names, problem('names-guessed', { column: names.letter }));
  }
  if (columns.some(holdsNames))
    guess('ageGroup', (value) => value.length <= LONGEST_LABEL && !value.includes('@') && ageGroupOf(value) !== null);
  return { heading, body, shifted, columns, problems: [...problems.values()] };
}
