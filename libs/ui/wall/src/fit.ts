import type { Size } from '@scorebook/ui-kit';

/** In ems, as the stylesheet has them. */
export const ROW_HEIGHT = 1.55;
const HEADING_HEIGHT = 1.1;
const COLUMN_GAP = 1;

/** A short list is shown larger. A long one is never shown smaller: it takes more pages. */
const SCALES = [1.8, 1.6, 1.4, 1.25, 1.1];

export interface Fit<Row> {
  readonly scale: number;
  readonly columns: number;
  /** Each page's columns, to be read downwards. */
  readonly pages: Row[][][];
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Lays out rows that need this many ems of width. */
export function fitRows<Row>(rows: readonly Row[], rowWidth: number, { width, height, em }: Size): Fit<Row> {
  const roomAt = (scale: number): { across: number; down: number } => ({
    across: Math.floor((width / em / scale + COLUMN_GAP) / (rowWidth + COLUMN_GAP)),
    down: Math.floor((height / em / scale - HEADING_HEIGHT) / ROW_HEIGHT),
  });
  const scale =
    SCALES.find((each) => roomAt(each).across * roomAt(each).down >= rows.length) ?? Math.min(1, width / em / rowWidth);
  const across = Math.max(1, roomAt(scale).across);
  const down = Math.max(1, roomAt(scale).down);
  const pages = Math.max(1, Math.ceil(rows.length / (across * down)));
  const columns = Math.max(1, Math.min(across, Math.ceil(rows.length / down)));
  const perColumn = Math.max(1, Math.ceil(rows.length / (pages * columns)));
  return { scale, columns, pages: chunks(chunks(rows, perColumn), columns) };
}

/** Lays out captioned tables that are kept whole. Null where one does not fit the screen. */
export function fitTables<Table extends { readonly rows: readonly unknown[] }>(
  tables: readonly Table[],
  rowWidth: number,
  { width, height, em }: Size,
): { scale: number; columns: number; pages: Table[][] } | null {
  const tallest = (1 + Math.max(...tables.map(({ rows }) => rows.length))) * ROW_HEIGHT + HEADING_HEIGHT;
  const roomAt = (scale: number): { across: number; down: number } => ({
    across: Math.floor((width / em / scale + COLUMN_GAP) / (rowWidth + COLUMN_GAP)),
    down: Math.floor((height / em / scale + COLUMN_GAP) / (tallest + COLUMN_GAP)),
  });
  const scale = SCALES.find((each) => roomAt(each).across * roomAt(each).down >= tables.length) ?? 1;
  const { across, down } = roomAt(scale);
  if (across * down === 0) return null;
  const perPage = Math.ceil(tables.length / Math.ceil(tables.length / (across * down)));
  return { scale, columns: Math.ceil(perPage / Math.ceil(perPage / across)), pages: chunks(tables, perPage) };
}
