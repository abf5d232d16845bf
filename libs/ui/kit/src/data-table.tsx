import type { ReactNode } from 'react';
import styles from './data-table.module.css';

export interface Column<Row> {
  heading: string;
  /** The one column that names the row takes the spare width; the others are narrow and centred. */
  names?: boolean;
  /** Left out on a phone. */
  minor?: boolean;
  cell: (row: Row) => ReactNode;
}

export interface DataTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  highlight?: string;
}

export function DataTable<Row>({ label, columns, rows, keyOf, highlight }: DataTableProps<Row>): ReactNode {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ heading, names, minor }) => (
            <th key={heading} scope="col" data-names={names} data-minor={minor}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)} aria-current={keyOf(row) === highlight || undefined}>
            {columns.map(({ heading, names, minor, cell }) => {
              const Cell = names ? 'th' : 'td';
              return (
                <Cell key={heading} scope={names ? 'row' : undefined} data-names={names} data-minor={minor}>
                  {cell(row)}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
