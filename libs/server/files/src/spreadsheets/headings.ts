import { filled, plain, type FieldOf, type Row } from './table';

const ROWS_SEARCHED = 50;

/** Without accents, spaces or punctuation. A remark in brackets, as in "Born (dd/mm/yyyy)", is no part of a heading. */
export function headingKey(heading: string): string {
  return plain(heading.slice(0, 100))
    .replace(/[([].*[)\]]/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function headingsIn({ cells }: Row, fieldOf: FieldOf): number {
  return new Set(cells.map(fieldOf).filter(Boolean)).size;
}

/** A number, a date or an address, which no heading is. */
export function isValue(cell: string): boolean {
  return /^[+\d][\d\s./-]*$|\S@\S/.test(cell);
}

/** The row with the most known headings. One alone may be a title, or a value such as the role "Player". */
export function findHeadingRow(rows: readonly Row[], fieldOf: FieldOf): Row | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const scores = top.map((row, index) => {
    const known = headingsIn(row, fieldOf);
    if (known !== 1) return known;
    const column = row.cells.findIndex(fieldOf);
    const recurs = top.some(
      (other) => other.cells[column] === row.cells[column] && other.cells.join() !== row.cells.join(),
    );
    const isTitle =
      filled(row).length === 1 &&
      top
        .slice(index + 1)
        .some(
          (below, gap) =>
            below.cells.some(fieldOf) &&
            (gap < 2 || filled(below).length > 1) &&
            below.cells.join() !== row.cells.join(),
        );
    return recurs || isTitle || row.cells.some(isValue) ? 0 : 1;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? top[scores.indexOf(best)] : undefined;
}
