import { DataTable, Loading, type DataTableProps } from '@scorebook/ui-kit';
import { Suspense, useState, type ReactNode } from 'react';
import { useText } from './messages';
import styles from './charts.module.css';

interface ChartFrameProps<Row> {
  /** The same figures, for whoever cannot see the drawing or wants them exactly. */
  table: DataTableProps<Row>;
  legend?: ReactNode;
  children: ReactNode;
}

export function ChartFrame<Row>({ table, legend, children }: ChartFrameProps<Row>): ReactNode {
  const t = useText('charts');
  const common = useText('common');
  const [open, setOpen] = useState(false);
  return (
    <figure className={styles.frame} aria-label={table.label}>
      <div className={styles.plot} role="img" aria-label={t('chart.drawing', { label: table.label })}>
        <Suspense fallback={<Loading label={common('loading')} />}>{children}</Suspense>
      </div>
      {legend}
      <details className={styles.figures} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t('chart.asTable')}</summary>
        {open && (
          <div role="group" aria-label={table.label} tabIndex={0}>
            <DataTable {...table} />
          </div>
        )}
      </details>
    </figure>
  );
}
