import type { PlayersByBoard, Tournament } from '@scorebook/contracts';
import { routeQuery, standingsTopics } from '@scorebook/ui-api';
import { usePointsText } from '@scorebook/ui-fixtures';
import type { FormatTab } from '@scorebook/ui-formats';
import { Card, DataTable, Muted, Stack, type Column } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { PlayerLink } from '@scorebook/ui-people';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from '../teams.module.css';

export const BOARDS_TAB: FormatTab = { id: 'boards', label: 'teams.tabs.boards', View: BoardsView };

function BoardsView({ tournament: { id } }: { tournament: Tournament }): ReactNode {
  const t = useText('teams');
  const tally = useText('tally');
  const points = usePointsText();
  const query = useQuery(routeQuery('GET /tournaments/{id}/boards', { path: { id }, follows: standingsTopics(id) }));
  const columns: Column<PlayersByBoard['rows'][number]>[] = [
    {
      heading: tally('player'),
      names: true,
      cell: ({ player, team }) => (
        <>
          <PlayerLink person={player} />
          <Muted>{team.name}</Muted>
        </>
      ),
    },
    { heading: t('byBoard.points'), cell: (row) => <b>{points(row.points)}</b> },
    { heading: t('byBoard.games'), cell: ({ games }) => games },
    { heading: t('byBoard.defaults'), cell: ({ defaults }) => defaults || '' },
  ];
  return (
    <Loaded query={query}>
      {({ rows }) => (
        <Stack>
          <div className={styles.cards}>
            {[...new Set(rows.map(({ board }) => board))].map((board) => {
              const title = board ? t('board', { board }) : t('byBoard.unnumbered');
              return (
                <Card key={title} flush title={title}>
                  <DataTable
                    label={title}
                    columns={columns}
                    rows={rows.filter((row) => row.board === board)}
                    keyOf={({ player, team }) => player.id + team.id}
                  />
                </Card>
              );
            })}
          </div>
          <Muted>{t(rows.length > 0 ? 'byBoard.hint' : 'byBoard.none')}</Muted>
        </Stack>
      )}
    </Loaded>
  );
}
