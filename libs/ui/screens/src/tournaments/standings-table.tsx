import type { Standings, Tournament } from '@scorebook/contracts';
import { Badge, DataTable, type Column } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { useStandings } from '../api/tournaments';
import { Loaded } from '../parts/loaded';
import { useNames } from '../text/use-names';
import { useRoundNames } from '../text/use-round-names';
import { useText } from '../text/use-text';

export function StandingsTable({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const table = useText('table');
  const nameOf = useNames();
  const roundName = useRoundNames(tournament.rounds);
  const { viewer } = useSession();

  const columns: Column<Standings['rows'][number]>[] = [
    { heading: table('rank'), cell: (row) => row.rank },
    { heading: table('player'), names: true, cell: (row) => nameOf({ id: row.player, name: row.name }) },
    { heading: t('reached'), minor: true, cell: (row) => roundName(row.round) },
    { heading: table('won'), cell: (row) => row.won },
    { heading: table('lost'), minor: true, cell: (row) => row.lost },
    {
      heading: t('state'),
      cell: ({ player, out }) => (
        <Badge tone={out ? 'neutral' : 'accent'}>
          {t(player === tournament.winner?.id ? 'states.winner' : out ? 'states.out' : 'states.in')}
        </Badge>
      ),
    },
  ];

  return (
    <Loaded query={useStandings(tournament.id)}>
      {({ rows }) => (
        <DataTable
          label={t('standings')}
          columns={columns}
          rows={rows}
          keyOf={(row) => row.player}
          highlight={viewer?.id}
        />
      )}
    </Loaded>
  );
}
