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

export function ClubTable({ kind }: { kind?: string }): ReactNode {
  return <Loaded query={useClubTable(kind)}>{({ rows }) => <ClubRows rows={rows} />}</Loaded>;
}

/** With `narrow`, only the columns that fit beside other things. */
export function ClubRows({ rows, narrow }: { rows: readonly TableRow[]; narrow?: boolean }): ReactNode {
  const t = useText('table');
  const { viewer } = useSession();
  if (rows.length === 0) return <EmptyState icon={<ListOrdered />} title={t('empty')} text={t('emptyHint')} />;

  const count = (name: 'played' | 'won' | 'drawn' | 'lost'): Column<TableRow> => ({
    heading: t(name),
    minor: name === 'played',
    cell: (row) => row[name],
  });
  const columns: Column<TableRow>[] = [
    { heading: t('rank'), cell: (row) => row.rank },
    { heading: t('player'), names: true, cell: (row) => <PlayerLink person={{ id: row.player, name: row.name }} /> },
    ...(narrow ? [] : [count('played')]),
    count('won'),
    ...(rows.some((row) => row.drawn > 0) ? [count('drawn')] : []),
    count('lost'),
  ];
  return (
    <DataTable label={t('title')} columns={columns} rows={rows} keyOf={(row) => row.player} highlight={viewer?.id} />
  );
}
