'use client';

import { apiUrl } from '@scorebook/ui-api';
import { GAME_UIS } from '@scorebook/ui-boards';
import { buttonClass, Card, LinkButton, Muted, Segmented } from '@scorebook/ui-kit';
import { Loaded, Page, routes, withQuery } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRatingLists } from './api';
import { ClubTable } from './club-table';
import { Leaderboard } from './leaderboard';
import { filterOf, poolIn, useTableView } from './table-view';

function Results(): ReactNode {
  const t = useText('table');
  const game = useGameText();
  const [view, setView] = useTableView();
  const games = GAME_UIS.map((ui) => ({ value: ui.kind, label: game.name(ui.kind) }));
  return (
    <>
      <Segmented
        label={useText('common')('game')}
        value={view.kind ?? ''}
        options={[{ value: '', label: t('allGames') }, ...games]}
        onChange={(kind) => setView({ show: 'results', kind: kind || undefined })}
      />
      <Card flush>
        <ClubTable kind={view.kind} />
      </Card>
      <Muted>{t('lead')}</Muted>
    </>
  );
}

export function TableScreen(): ReactNode {
  const t = useText('table');
  const [view, setView] = useTableView();
  const lists = useRatingLists();
  const pool = lists.data && poolIn(view, lists.data);
  const csv = view.show
    ? apiUrl('GET /table/download', { query: { kind: view.kind } })
    : pool &&
      apiUrl('GET /ratings/{kind}/{variant}/download', { path: pool, query: { ...filterOf(view), speed: pool.speed } });
  const actions = csv && (
    <>
      <LinkButton href={withQuery(routes.printTable, view)}>
        <Printer />
        {t('print')}
      </LinkButton>
      <a className={buttonClass({})} href={csv} download>
        <Download />
        {t('csv')}
      </a>
    </>
  );

  return (
    <Page title={t('title')} actions={actions} width="medium">
      <Segmented
        label={t('show')}
        value={view.show ?? 'ratings'}
        options={(['ratings', 'results'] as const).map((value) => ({ value, label: t(`views.${value}`) }))}
        onChange={(show) => setView(show === 'results' ? { show } : {})}
      />
      {view.show ? <Results /> : <Loaded query={lists}>{(loaded) => <Leaderboard lists={loaded} />}</Loaded>}
    </Page>
  );
}
