import type { Refusal } from '@scorebook/games-core';
import { findHeadingRow, isValue } from './headings';
import { columnLetter, filled, mostOf, widthOf, type FieldOf, type Row } from './table';
import { sheetProblem } from './wording';

const SAMPLE_ROWS = 200;

export interface Column<Field extends string> {
  readonly letter: string;
  readonly heading: string;
  readonly example: string;
  field: Field | 'ignored';
}

export interface TableLayout<Field extends string> {
  readonly heading: Row | undefined;
  readonly body: readonly Row[];
  /** Rows whose cells have moved out of their columns. */
  readonly shifted: ReadonlySet<Row>;
  readonly columns: readonly Column<Field>[];
}

/** What the person has chosen in a preview. */
export interface LayoutOptions<Field extends string> {
  readonly headingRow?: number;
  readonly columns?: readonly Field[];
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

function split(rows: readonly Row[], fieldOf: FieldOf, chosen: number | undefined): [Row | undefined, readonly Row[]] {
  const heading =
    chosen === undefined
      ? (findHeadingRow(rows, fieldOf) ?? unknownHeadingRow(rows))
      : rows.find(({ number }) => number === chosen);
  const after = chosen ?? heading?.number;
  if (after === undefined) return [undefined, withoutTitles(rows)];
  // A printed list repeats its headings on each page.
  return [
    heading,
    rows.filter((row) => row.number > after && filled(row).join() !== (heading && filled(heading).join())),
  ];
}

/** The first few values of a column. */
export function sampleOf({ body, shifted }: Pick<TableLayout<string>, 'body' | 'shifted'>, index: number): string[] {
  const values: string[] = [];
  for (const row of body) {
    const value = row.cells[index];
    if (value && !shifted.has(row) && !row.openQuote && values.push(value) === SAMPLE_ROWS) break;
  }
  return values;
}

/** Finds the headings and the rows under them. Columns have a field only where one was chosen. */
export function tableLayout<Field extends string>(
  rows: readonly Row[],
  fieldOf: FieldOf,
  options: LayoutOptions<Field>,
): TableLayout<Field> {
  const [heading, body] = split(rows, fieldOf, options.headingRow);
  const wide = body.filter((row) => heading && widthOf(row) > heading.cells.length);
  // Where most rows are wider than the headings, a column only lacks its heading.
  const shifted = new Set(wide.length > body.length / 2 ? [] : wide);
  const sound = body.filter((row) => !shifted.has(row) && !row.openQuote);
  const width = sound.reduce((most, row) => Math.max(most, widthOf(row)), heading ? widthOf(heading) : 0);
  const columns = Array.from({ length: width }, (_, index): Column<Field> => ({
    letter: columnLetter(index),
    heading: heading?.cells[index] ?? '',
    example: sampleOf({ body, shifted }, index)[0] ?? '',
    field: options.columns?.[index] ?? 'ignored',
  }));
  return { heading, body, shifted, columns };
}

/** Gives each column the field that its heading names, and says why the others are left out. */
export function placeColumns<Field extends string>(
  columns: readonly Column<Field>[],
  fields: readonly (Field | undefined)[],
  repeatable: readonly Field[],
): Map<Column<Field>, Refusal> {
  const problems = new Map<Column<Field>, Refusal>();
  columns.forEach((column, index) => {
    const { letter, heading, example } = column;
    const field = fields[index];
    const other = field && !repeatable.includes(field) && columns.find((each) => each.field === field);
    if (field && !other) column.field = field;
    else if (other)
      problems.set(column, sheetProblem('column-repeated', { column: letter, heading, other: other.letter }));
    else if (example)
      problems.set(
        column,
        sheetProblem(heading ? 'column-not-placed' : 'column-without-heading', { column: letter, heading }),
      );
  });
  return problems;
}
