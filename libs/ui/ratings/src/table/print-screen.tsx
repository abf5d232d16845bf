'use client';

import type { Leaderboard, RatingLists, Tally } from '@scorebook/contracts';
import { Loaded, Pages, PrintDesk, routes, table, withQuery, type PrintColumn } from '@scorebook/ui-page';
import { useFormats, useGameText, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRatingText } from '../rating/use-rating-text';
import { useClubTable, useLeaderboard, useRatingLists } from './api';
import { LeaderboardFields } from './leaderboard-fields';
import { filterOf, poolIn, useTableView } from './table-view';

type Line = Tally & { rank: number; player: string; name: string | null };

/** The place and the name, then the given columns, then the results. */
function useColumns<Row extends Line>(middle: readonly PrintColumn<Row>[]): PrintColumn<Row>[] {
  const t = useText('table');
  const nameOf = useNames();
  return [
    { heading: t('rank'), width: 16, cell: ({ rank }) => rank },
    { heading: t('player'), cell: ({ player, name }) => nameOf({ id: player, name }) },
    ...middle,
    ...(['won', 'drawn', 'lost'] as const).map((name) => ({
      heading: t(name),
      width: 19,
      cell: (row: Row) => row[name],
    })),
  ];
}

function RatingPages({ lists }: { lists: RatingLists }): ReactNode {
  const t = useText('table');
  const ratings = useText('ratings');
  const text = useRatingText();
  const { day } = useFormats();
  const [view] = useTableView();
  const columns = useColumns<Leaderboard['rows'][number]>([
    { heading: t('rating'), width: 20, strong: true, cell: text.rating },
    { heading: t('change'), width: 18, cell: ({ change }) => text.signed(change) },
    {
      heading: t('places'),
      width: 18,
      cell: ({ moved }) => (moved === null ? ratings('moved.new') : text.signed(moved)),
    },
  ]);
  return (
    <Loaded query={useLeaderboard(poolIn(view, lists), filterOf(view))}>
      {(board) => (
        <Pages
          heading={{
            event: text.pool(board),
            about: ratings(`systems.names.${board.system}`),
            title: t('views.ratings'),
            edition: [
              view.period ? t('between', { from: day(board.since), on: day(board.on) }) : day(board.on),
              ...(view.minGames ? [t('activity.least', { count: Number(view.minGames) })] : []),
            ],
            legend: [
              ['?', ratings('provisional')],
              ['+ −', t('since', { since: day(board.since) })],
            ],
          }}
          parts={[table({ columns, rows: board.rows })]}
        />
      )}
    </Loaded>
  );
}

function ResultPages({ kind }: { kind?: string }): ReactNode {
  const t = useText('table');
  const game = useGameText();
  const columns = useColumns<Line & { played: number }>([
    { heading: t('played'), width: 20, cell: ({ played }) => played },
  ]);
  const heading = { event: kind ? game.name(kind) : t('allGames'), title: t('views.results'), edition: [] };
  return (
    <Loaded query={useClubTable(kind)}>
      {({ rows }) => <Pages heading={heading} parts={[table({ columns, rows })]} />}
    </Loaded>
  );
}

export function TablePrintScreen(): ReactNode {
  const t = useText('table');
  const [view] = useTableView();
  const lists = useRatingLists();
  return (
    <PrintDesk
      title={t('title')}
      back={{ href: withQuery(routes.table, view), label: t('title') }}
      choices={!view.show && lists.data && <LeaderboardFields lists={lists.data} />}
    >
      {view.show ? (
        <ResultPages kind={view.kind} />
      ) : (
        <Loaded query={lists}>{(loaded) => <RatingPages lists={loaded} />}</Loaded>
      )}
    </PrintDesk>
  );
}
