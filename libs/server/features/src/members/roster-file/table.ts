import { unreadable } from './wording';

export const MOST = { rows: 10_000, columns: 200, megabytes: 5 } as const;
const LONGEST_CELL = 1000;

export interface Row {
  /** As a spreadsheet or an editor numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  readonly openQuote?: true;
}

export interface Table {
  readonly name: string;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
}

export function tooLarge(): Error {
  return unreadable('roster-too-large', MOST);
}

function tidy(cell: string): string {
  return cell
    .slice(0, LONGEST_CELL)
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\ufeff\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function tableOf(name: string, raw: Iterable<Row>): Table {
  const rows: Row[] = [];
  for (const row of raw) {
    const cells = row.cells.map(tidy);
    const width = cells.findLastIndex(Boolean) + 1;
    if (width > 0) rows.push({ ...row, cells: cells.slice(0, MOST.columns) });
    if (width > MOST.columns || rows.length > MOST.rows + 1) throw tooLarge();
  }
  return { name, rows };
}

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function widthOf({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}

export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

export function mostOf<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}

/** Lower case, without accents. */
export function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Empty, or one of the ways in which people write that nothing is known. */
export function isNothing(cell: string): boolean {
  return /^([-–—?. ]*|n\/?a|#n\/a|null|none|unknown|unrated|unr|nincs|0)$/i.test(cell);
}

export function labelsIn(cell: string): string[] {
  return cell.split(/ ?[,;/|] ?/).filter(Boolean);
}
