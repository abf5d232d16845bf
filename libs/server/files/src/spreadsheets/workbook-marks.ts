import type { Merge } from './table';

/** What a sheet shows that the workbook's reader leaves out. */
export interface SheetMarks {
  readonly merges: readonly Merge[];
  /** The addresses of the cells whose dates are shown without a day. */
  readonly months: ReadonlySet<string>;
}

/** The built-in format `mmm-yy`. */
const MONTH_FORMAT = '17';

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(?:\\w{1,9}:)?${name}(?=[\\s/>])[^<>]*`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
}

export function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function showsMonth(format: string): boolean {
  const codes = format.slice(0, 200).replace(/\[.*?\]|&quot;.*?&quot;|\\./g, '');
  return /y/i.test(codes) && /m/i.test(codes) && !/d/i.test(codes);
}

function monthStyles(styles: string): Set<string> {
  const own = tagsIn(styles, 'numFmt').filter((tag) => showsMonth(attribute(tag, 'formatCode')));
  const formats = new Set([MONTH_FORMAT, ...own.map((tag) => attribute(tag, 'numFmtId'))]);
  const ofCells = tagsIn(styles.slice(styles.indexOf('cellXfs')), 'xf');
  return new Set(ofCells.flatMap((tag, index) => (formats.has(attribute(tag, 'numFmtId')) ? String(index) : [])));
}

function marksOf(sheet: string, styles: ReadonlySet<string>): SheetMarks {
  const merges = tagsIn(sheet, 'mergeCell').flatMap((tag) => {
    const [, letters, from, to] = /["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)["']/.exec(tag) ?? [];
    return letters ? { column: columnNumber(letters) - 1, from: Number(from), to: Number(to) } : [];
  });
  const cells = styles.size > 0 ? tagsIn(sheet, 'c') : [];
  const months = cells.filter((tag) => styles.has(/\ss=["'](\d+)/.exec(tag)?.[1] ?? ''));
  return { merges, months: new Set(months.map((tag) => attribute(tag, 'r'))) };
}

/** The part that holds each sheet, in the order of the sheets. */
export function sheetParts(parts: ReadonlyMap<string, string>): string[] {
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const targets = new Map(links.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target')]));
  return tagsIn(parts.get('xl/workbook.xml') ?? '', 'sheet').map(
    (tag) => `xl/${targets.get(attribute(tag, 'id'))?.replace(/^\/(?:xl\/)?/, '')}`,
  );
}

export function marksIn(parts: ReadonlyMap<string, string>, sheets: readonly string[]): SheetMarks[] {
  const styles = monthStyles(parts.get('xl/styles.xml') ?? '');
  return sheets.map((name) => marksOf(parts.get(name) ?? '', styles));
}
