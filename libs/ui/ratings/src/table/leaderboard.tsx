import type { Leaderboard as Board, RatingLists } from '@scorebook/contracts';
import { hasRole, useSession } from '@scorebook/ui-api';
import { Button, Card, DataTable, EmptyState, Muted, Row, type Column } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { PlayerLink } from '@scorebook/ui-people';
import { useFormats } from '@scorebook/ui-text';
import { ListOrdered } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { Change, Movement } from '../rating/change';
import { RosterStartDialog } from '../rating/start-dialog';
import { SystemsDialog } from '../rating/systems-dialog';
import { UntimedDialog } from '../rating/untimed-dialog';
import { UpdatingNotice } from '../rating/updating-notice';
import { useRatingText } from '../rating/use-rating-text';
import { useLeaderboard } from './api';
import { LeaderboardFields } from './leaderboard-fields';
import { filterOf, poolIn, useTableView } from './table-view';
import styles from './table.module.css';

type Line = Board['rows'][number];

function Lines({ board }: { board: Board }): ReactNode {
  const t = useText('table');
  const text = useRatingText();
  const { viewer } = useSession();
  const count = (name: 'won' | 'drawn' | 'lost'): Column<Line> => ({
    heading: t(name),
    minor: true,
    cell: (row) => row[name],
  });
  const columns: Column<Line>[] = [
    {
      heading: t('rank'),
      cell: ({ rank, moved }) => (
        <span className={styles.place}>
          <span>{rank}</span>
          <span>
            <Movement places={moved} />
          </span>
        </span>
      ),
    },
    {
      heading: t('player'),
      names: true,
      cell: ({ player, name }) => <PlayerLink person={{ id: player, name }} pool={board} />,
    },
    { heading: t('rating'), cell: (row) => <b>{text.rating(row)}</b> },
    { heading: t('change'), cell: ({ change }) => <Change points={change} /> },
    { heading: t('played'), minor: true, cell: ({ games }) => games },
    count('won'),
    ...(board.rows.some(({ drawn }) => drawn > 0) ? [count('drawn')] : []),
    count('lost'),
  ];
  return (
    <DataTable
      label={text.pool(board)}
      columns={columns}
      rows={board.rows}
      keyOf={(row) => row.player}
      highlight={viewer?.id}
    />
  );
}

function RatingSettings({ lists }: { lists: RatingLists }): ReactNode {
  const t = useText('ratings');
  const [dialog, setDialog] = useState<'systems' | 'roster' | 'untimed' | null>(null);
  const isAdmin = hasRole(useSession().viewer, 'admin');
  const close = (): void => setDialog(null);
  return (
    <Row>
      {isAdmin && (
        <>
          <Button size="small" onClick={() => setDialog('systems')}>
            {t('systems.title')}
          </Button>
          <Button size="small" onClick={() => setDialog('roster')}>
            {t('start.fromRoster')}
          </Button>
        </>
      )}
      {lists.systems.some(({ speedsApart }) => speedsApart) && (
        <Button size="small" onClick={() => setDialog('untimed')}>
          {t('speeds.untimed.title')}
        </Button>
      )}
      {dialog === 'untimed' && <UntimedDialog onClose={close} />}
      {dialog === 'systems' && <SystemsDialog systems={lists.systems} onClose={close} />}
      {dialog === 'roster' && <RosterStartDialog onClose={close} />}
    </Row>
  );
}

export function Leaderboard({ lists }: { lists: RatingLists }): ReactNode {
  const t = useText('table');
  const ratings = useText('ratings');
  const { day } = useFormats();
  const { viewer } = useSession();
  const [view] = useTableView();
  const query = useLeaderboard(poolIn(view, lists), { ...filterOf(view), stale: 'allow' });
  const { data } = query;
  const filtered = view.on ?? view.minGames;
  return (
    <>
      <LeaderboardFields lists={lists} />
      {data?.updating && <UpdatingNotice />}
      <Card flush>
        <Loaded query={query}>
          {(board) =>
            board.rows.length > 0 ? (
              <Lines board={board} />
            ) : (
              <EmptyState
                icon={<ListOrdered />}
                title={t(filtered ? 'noneFit' : 'empty')}
                text={t(filtered ? 'noneFitHint' : 'emptyHint')}
              />
            )
          }
        </Loaded>
      </Card>
      {data && data.rows.length > 0 && (
        <Muted>{t('footnote', { system: ratings(`systems.names.${data.system}`), since: day(data.since) })}</Muted>
      )}
      {data?.speed && <Muted>{ratings('speeds.footnote', { speed: data.speed })}</Muted>}
      {hasRole(viewer, 'arbiter') && <RatingSettings lists={lists} />}
    </>
  );
}
