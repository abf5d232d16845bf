const LONGEST_CELL = 1000;
const ROWS_BETWEEN_PAUSES = 500;

export interface Row {
  /** As a spreadsheet or an editor numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  readonly openQuote?: true;
}

/** Cells of one column that a workbook shows as one, by the numbers of their rows. The first has the value. */
export interface Merge {
  readonly column: number;
  readonly from: number;
  readonly to: number;
}

export interface Table {
  readonly name: string;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
  readonly merges: readonly Merge[];
  /** Of a CSV file. */
  readonly encoding?: string;
}

export type FieldOf<Field extends string = string> = (heading: string) => Field | undefined;

/** What sets a roster apart from a table of results, until their rows are read. */
export interface TableKind {
  /** Begins the codes of its refusals. */
  readonly name: 'roster' | 'table';
  readonly most: {
    readonly rows: number;
    readonly columns: number;
    readonly megabytes: number;
    /** Of a workbook, like the next. */
    readonly unpackedMegabytes: number;
    readonly cells: number;
  };
  readonly fieldOf: FieldOf;
  tooLarge(): Error;
}

/** Lets other work run. */
export type Pause = () => Promise<void>;

function tidy(cell: string): string {
  return cell
    .slice(0, LONGEST_CELL)
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\ufeff\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export async function tidyRows(raw: Iterable<Row>, kind: TableKind, pause: Pause): Promise<Row[]> {
  const rows: Row[] = [];
  let seen = 0;
  for (const row of raw) {
    const cells = row.cells.map((cell) => cell && tidy(cell));
    const width = cells.findLastIndex(Boolean) + 1;
    if (width > 0) rows.push({ ...row, cells: cells.slice(0, kind.most.columns) });
    if (width > kind.most.columns || rows.length > kind.most.rows + 1) throw kind.tooLarge();
    if (++seen % ROWS_BETWEEN_PAUSES === 0) await pause();
  }
  return rows;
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
  return /^([-–—?. ]*|n\/?a|#n\/a|#[\w/]+[!?]|nan|null|none|unknown|unrated|unr|nincs|0)$/i.test(cell);
}

export function labelsIn(cell: string): string[] {
  return cell.split(/ ?[,;/|] ?/).filter(Boolean);
}
