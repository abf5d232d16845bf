import type { RatingReport, ReportedPlayer } from '@scorebook/contracts';
import { Card, DataTable, Muted, type Column } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';

export function PerformanceTable({
  report: { players },
  onEdit,
}: {
  report: RatingReport;
  onEdit: (player: string) => void;
}): ReactNode {
  const t = useText('ratingReport');
  const formats = useFormats();
  const figure = (value: number | null, decimals = 2): string =>
    value === null ? '–' : formats.number(value, decimals);
  const columns: Column<ReportedPlayer>[] = [
    { heading: t('table.number'), minor: true, cell: ({ startNumber }) => startNumber },
    {
      heading: t('table.player'),
      names: true,
      cell: ({ id, name, title, federation, fideId }) => (
        <>
          <button type="button" className={styles.who} onClick={() => onEdit(id)}>
            {name}
          </button>
          <span className={styles.small}>
            <Details items={[title, federation, fideId]} />
          </span>
        </>
      ),
    },
    { heading: t('table.rating'), cell: ({ rating }) => figure(rating) },
    {
      heading: t('table.score'),
      minor: true,
      cell: ({ score, games }) => (games > 0 ? `${figure(score)}/${games}` : '–'),
    },
    { heading: t('table.average'), minor: true, cell: ({ average }) => figure(average) },
    { heading: t('table.performance'), cell: ({ performance }) => figure(performance) },
    { heading: t('table.expected'), minor: true, cell: ({ expected }) => figure(expected) },
    { heading: 'K', minor: true, cell: ({ k }) => figure(k) },
    {
      heading: '±',
      cell: ({ change, kAssumed }) => (
        <b className={styles.change} data-sign={Math.sign(change ?? 0)}>
          {change !== null && change > 0 && '+'}
          {figure(change, 1).replace('-', '−')}
          {kAssumed && '*'}
        </b>
      ),
    },
  ];
  return (
    <Card flush title={t('table.title')}>
      <DataTable
        label={t('table.title')}
        columns={columns}
        rows={players}
        keyOf={({ startNumber }) => String(startNumber)}
      />
      <div className={styles.foot}>
        <Muted>
          {t('table.hint')} {players.some(({ kAssumed }) => kAssumed) && t('table.assumed')}
        </Muted>
      </div>
    </Card>
  );
}
