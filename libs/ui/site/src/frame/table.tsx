import { Card, DataTable, EmptyState, type Column } from '@scorebook/ui-kit';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './frame.module.css';

interface TableProps<Row> {
  label: string;
  title?: string;
  action?: ReactNode;
  columns: readonly (Column<Row> | false)[];
  rows: readonly Row[];
}

/** A table in a card. Where it is wider than the screen it scrolls, and its names stay in sight. */
export function Table<Row>({ label, title, action, columns, rows }: TableProps<Row>): ReactNode {
  return (
    <Card flush title={title} action={action}>
      <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
        <DataTable
          label={label}
          columns={columns.flatMap((column) =>
            column ? { ...column, cell: ([, row]: [number, Row]) => column.cell(row) } : [],
          )}
          rows={[...rows.entries()]}
          keyOf={([index]) => String(index)}
        />
      </div>
    </Card>
  );
}

export function Nothing({ title }: { title: string }): ReactNode {
  return (
    <Card>
      <EmptyState icon={<Hourglass />} title={title} />
    </Card>
  );
}
