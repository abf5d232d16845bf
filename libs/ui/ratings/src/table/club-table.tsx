import type { ClubTable as ClubTableData } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { DataTable, EmptyState, type Column } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { PlayerLink } from '@scorebook/ui-people';
import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useClubTable } from './api';

type TableRow = ClubTableData['rows'][number];

/** With `top`, only the leaders and the columns that fit beside other things. */
export function ClubTable({ kind, top }: { kind?: string; top?: number }): ReactNode {
  const t = useText('table');
  const { viewer } = useSession();

  function columnsFor(rows: readonly TableRow[]): Column<TableRow>[] {
    const count = (name: 'played' | 'won' | 'drawn' | 'lost'): Column<TableRow> => ({
      heading: t(name),
      minor: name === 'played',
      cell: (row) => row[name],
    });
    return [
      { heading: t('rank'), cell: (row) => row.rank },
      { heading: t('player'), names: true, cell: (row) => <PlayerLink person={{ id: row.player, name: row.name }} /> },
      ...(top ? [] : [count('played')]),
      count('won'),
      ...(rows.some((row) => row.drawn > 0) ? [count('drawn')] : []),
      count('lost'),
    ];
  }

  return (
    <Loaded query={useClubTable(kind)}>
      {({ rows }) =>
        rows.length === 0 ? (
          <EmptyState icon={<ListOrdered />} title={t('empty')} text={t('emptyHint')} />
        ) : (
          <DataTable
            label={t('title')}
            columns={columnsFor(rows)}
            rows={rows.slice(0, top)}
            keyOf={(row) => row.player}
            highlight={viewer?.id}
          />
        )
      }
    </Loaded>
  );
}
