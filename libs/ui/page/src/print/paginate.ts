/** A part of a sheet as it was measured. A part that cannot be split has one row. */
export interface Measured {
  /** The height of what is repeated on every page, such as a table's headings. */
  readonly lead: number;
  readonly rows: readonly number[];
  /** It must not start a page alone, as a signature line must not. */
  readonly closing?: boolean;
  /** It starts a page. */
  readonly opening?: boolean;
  /** It moves to the next page rather than break, unless it is too long for any page. */
  readonly whole?: boolean;
}

/** The rows of one part that are on one page. */
export interface Run {
  readonly part: number;
  readonly from: number;
  to: number;
}

/** How many rows move to the next page so that a closing part is not alone on it. */
const COMPANY = 2;

/** Fills pages of this height in order. A row that is higher than a page gets one to itself. */
export function paginate(parts: readonly Measured[], room: number): Run[][] {
  let page: Run[] = [];
  const pages = [page];
  const heightOf = (runs: readonly Run[]): number =>
    runs
      .flatMap(({ part, from, to }) => [parts[part]?.lead ?? 0, ...(parts[part]?.rows.slice(from, to) ?? [])])
      .reduce((sum, height) => sum + height, 0);

  parts.forEach(({ lead, rows, closing, opening, whole }, part) => {
    const total = heightOf([{ part, from: 0, to: rows.length }]);
    rows.forEach((height, row) => {
      const last = page.at(-1);
      const needed = whole && row === 0 && total <= room ? total : height + (last?.part === part ? 0 : lead);
      if (last && (heightOf(page) + needed > room || (opening && row === 0))) {
        const movesWhole = parts[last.part]?.whole && page.length > 1;
        const company = movesWhole ? last : { ...last, from: last.to - COMPANY };
        const accompanied = closing && (movesWhole || company.from > last.from) && heightOf([company]) + needed <= room;
        if (accompanied && movesWhole) page.pop();
        else if (accompanied) last.to = company.from;
        page = accompanied ? [company] : [];
        pages.push(page);
      }
      const run = page.at(-1);
      if (run?.part === part) run.to++;
      else page.push({ part, from: row, to: row + 1 });
    });
  });
  return pages;
}
