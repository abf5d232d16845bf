import type { ReactNode } from 'react';
import styles from './pages.module.css';

/** Something on a sheet. Pages break only between parts, and between the rows of a table. */
export interface Part {
  readonly rows: number;
  /**
   * `page` fills a page of its own, `opening` always starts one, `closing` never starts one alone, and `whole` breaks
   * only if it is longer than a page.
   */
  readonly fit?: 'page' | 'opening' | 'closing' | 'whole';
  render(from: number, to: number): ReactNode;
}

export function block(content: ReactNode, fit?: Part['fit']): Part {
  return { rows: 1, fit, render: () => content };
}

export interface PrintColumn<Row> {
  readonly heading: string;
  /** In millimetres. Columns without one share the rest, and are read from the left. */
  readonly width?: number;
  readonly align?: 'start' | 'center' | 'end';
  readonly strong?: boolean;
  cell(row: Row, index: number): ReactNode;
}

export interface PrintTable<Row> {
  /** Shown above the headings, on every page that the table reaches. */
  readonly caption?: string;
  readonly columns: readonly (PrintColumn<Row> | false)[];
  readonly rows: readonly Row[];
  /** `grid` is small and ruled both ways; `roomy` has space for handwriting; `boxes` is both ruled and roomy. */
  readonly look?: 'grid' | 'roomy' | 'boxes';
  readonly fit?: Part['fit'];
}

export function table<Row>({ caption, columns: offered, rows, look, fit }: PrintTable<Row>): Part {
  const columns = offered.filter((column) => column !== false);
  const alignOf = ({ align, width }: PrintColumn<Row>): string => align ?? (width ? 'center' : 'start');
  return {
    rows: rows.length,
    fit,
    render: (from, to) => (
      <table className={styles.table} data-look={look}>
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th
                key={index}
                scope="col"
                data-align={alignOf(column)}
                style={{ width: column.width && `${column.width}mm` }}
              >
                {column.heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(from, to).map((row, line) => (
            <tr key={line} data-row>
              {columns.map((column, index) => (
                <td key={index} data-align={alignOf(column)} data-strong={column.strong}>
                  {column.cell(row, from + line)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    ),
  };
}
