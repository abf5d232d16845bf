import type { ArenaTable } from '@scorebook/contracts';
import { apiUrl, useSession } from '@scorebook/ui-api';
import { AsOfChooser, TableExports, useAsOf } from '@scorebook/ui-fixtures';
import { Card, Dialog, EmptyState, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Loaded, printUrl } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { useArenaTable } from './api';
import { Games } from './games';
import { useText } from './messages';
import { Status } from './status';
import { Table } from './table';

export function TableView({ tournament }: TournamentProps): ReactNode {
  const { id } = tournament;
  const { at } = useAsOf();
  // A member's own card has the time.
  const { viewer } = useSession();
  const csv = apiUrl('GET /tournaments/{id}/download', { path: { id }, query: { format: 'csv', at } });
  return (
    <Stack>
      <Loaded query={useArenaTable(id, { at })}>
        {(table) => (
          <>
            {at === undefined && <Status table={table} timer={!viewer} />}
            <WholeTable tournament={tournament} table={table} />
          </>
        )}
      </Loaded>
      <AsOfChooser tournament={tournament} tab="standings" />
      <Row>
        <TableExports csv={csv} print={printUrl(id, 'standings', { at })} />
      </Row>
    </Stack>
  );
}

function WholeTable({ tournament, table }: TournamentProps & { table: ArenaTable }): ReactNode {
  const t = useText('arena');
  const common = useText('common');
  const nameOf = useNames();
  const [opened, setOpened] = useState<string>();
  const row = table.rows.find(({ player }) => player === opened);
  const { streaks = false, berserk = false } = tournament.rules;
  if (table.rows.length === 0)
    return (
      <Card>
        <EmptyState icon={<Users />} title={t('table.empty')} text={t('table.emptyHint')} />
      </Card>
    );

  return (
    <>
      <Card flush>
        <Table table={table} onOpen={setOpened} />
      </Card>
      <Muted>{t('table.key', { streaks: String(streaks), berserk: String(berserk) })}</Muted>
      {row && (
        <Dialog
          open
          title={t('table.gamesOf', { name: nameOf({ id: row.player, name: row.name }) })}
          closeLabel={common('close')}
          onClose={() => setOpened(undefined)}
        >
          <Stack>
            <Muted>{t('table.total', { points: row.points, performance: row.performance ?? 'none' })}</Muted>
            <Card flush>
              <Games tournament={tournament} row={row} />
            </Card>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
