import { zipSync } from 'fflate';
import { columnLetter } from '../spreadsheets/table';

/** A number under one of the built-in formats for a day, a month or a time. */
type Shown = { readonly day: string } | { readonly month: string } | { readonly minutes: number };
export type WorkbookCell = string | number | Shown;

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function serialOf(date: string): number {
  return (Date.parse(date) - Date.UTC(1899, 11, 30)) / 86_400_000;
}

function cellOf(at: string, cell: WorkbookCell): string {
  if (typeof cell === 'string') return cell && `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`;
  const [style, value] =
    'day' in cell ? [1, serialOf(cell.day)] : 'month' in cell ? [2, serialOf(cell.month)] : [3, cell.minutes / 1440];
  return `<c r="${at}" s="${style}"><v>${value}</v></c>`;
}

/** The parts of a workbook of one sheet. `merges` are ranges such as `A2:A4`. */
export function workbookParts(
  rows: readonly (readonly WorkbookCell[])[],
  merges: readonly string[] = [],
): Record<string, string> {
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellOf(`${columnLetter(column)}${row + 1}`, cell)).join('')}</row>`,
  );
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
  return {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Results" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${[0, 14, 17, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`,
  };
}

export function zipped(parts: Readonly<Record<string, string>>): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]))));
}
