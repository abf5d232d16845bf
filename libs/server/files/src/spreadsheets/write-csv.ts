import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | null | undefined;

// A spreadsheet that expects semicolons starts a cell after each one, whatever the quotes say.
const FORMULA_START = /(^|[;\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])/g;
const GUARD = /(^|[;\t\r\n])'(?=['"\s]*[=+\-@＝＋－＠])/g;

/** Marked as UTF-8, and with an apostrophe before any text that would run as a formula. Numbers stay numbers. */
export function csvOf(rows: readonly (readonly CsvCell[])[]): string {
  return stringify([...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => text.replace(FORMULA_START, "$1'") },
  });
}

/** A cell's text as it was before `csvOf` guarded it. */
export function unguarded(cell: string): string {
  return cell.replace(GUARD, '$1');
}
