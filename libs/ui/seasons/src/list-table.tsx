import type { SeasonList, SeasonRow } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Button, DataTable, Muted, type Column } from '@scorebook/ui-kit';
import { PlayerLink } from '@scorebook/ui-people';
import { useFormats, useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { TotalDialog } from './total-dialog';
import { useSeasonText } from './use-season-text';
import styles from './seasons.module.css';

/** A longer season has its results in each total's dialog alone. */
const MOST_COLUMNS = 16;
const FIRST_ROWS = 100;

export function ListTable({ list }: { list: SeasonList }): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const nameOf = useNames();
  const { number } = useFormats();
  const { viewer } = useSession();
  const [opened, setOpened] = useState<string>();
  const [whole, setWhole] = useState(false);
  const openedRow = list.rows.find(({ player }) => player === opened);
  const rows = list.rows.filter(({ player }, index) => whole || index < FIRST_ROWS || player === viewer?.id);
  const tournaments = list.tournaments.length > MOST_COLUMNS ? [] : list.tournaments;

  const total = ({ player: id, name, total: points }: SeasonRow): ReactNode => (
    <button
      type="button"
      className={styles.total}
      aria-label={t('list.open', { name: nameOf({ id, name }), total: number(points) })}
      onClick={() => setOpened(id)}
    >
      {number(points)}
    </button>
  );
  const columns: Column<SeasonRow>[] = [
    { heading: t('place'), cell: ({ rank }) => rank ?? t('none') },
    { heading: t('player'), names: true, cell: ({ player, name }) => <PlayerLink person={{ id: player, name }} /> },
    ...tournaments.map(({ id }, index) => ({
      heading: String(index + 1),
      minor: true,
      cell({ results }: SeasonRow): ReactNode {
        const result = results.find(({ tournament }) => tournament === id);
        return result && <span className={result.counted ? undefined : styles.dropped}>{text.result(result)}</span>;
      },
    })),
    { heading: t('appearances'), cell: ({ results }) => results.length },
    { heading: t('total'), cell: total },
  ];

  return (
    <>
      <div className={styles.scroller} role="group" aria-label={text.list(list)} tabIndex={0}>
        <DataTable
          label={text.list(list)}
          columns={columns}
          rows={rows}
          keyOf={({ player }) => player}
          highlight={viewer?.id}
        />
      </div>
      <div className={styles.key}>
        {rows.length < list.rows.length && (
          <Button onClick={() => setWhole(true)}>{t('list.showAll', { count: list.rows.length })}</Button>
        )}
        <Muted>
          {t('list.hint')}{' '}
          {list.rows.some(({ rank }) => rank === null) && t('list.unranked', { minimum: list.rules.minimum })}
        </Muted>
      </div>
      {openedRow && <TotalDialog list={list} row={openedRow} onClose={() => setOpened(undefined)} />}
    </>
  );
}
