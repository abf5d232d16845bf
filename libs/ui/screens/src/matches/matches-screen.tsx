'use client';

import { Button, Card, EmptyState, Row, Segmented } from '@scorebook/ui-kit';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMatches } from '../api/matches';
import { useSession } from '../api/session';
import { Loaded } from '../parts/loaded';
import { Page } from '../parts/page';
import { PlayLink } from '../play/play-link';
import { useText } from '../text/use-text';
import { MatchList } from './match-list';

const PAGE_SIZE = 30;
const VIEWS = ['all', 'live', 'finished', 'mine'] as const;

export function MatchesScreen(): ReactNode {
  const t = useText('matches');
  const { viewer } = useSession();
  const [view, setView] = useState<(typeof VIEWS)[number]>('all');
  const filters = { all: {}, live: { phase: 'play' }, finished: { status: 'finished' }, mine: { player: viewer?.id } };
  const matches = useMatches({ ...filters[view], limit: PAGE_SIZE });
  const views = VIEWS.filter((name) => name !== 'mine' || viewer);

  return (
    <Page title={t('title')} actions={<PlayLink />} width="medium">
      <Segmented
        label={t('show')}
        value={view}
        options={views.map((value) => ({ value, label: t(`views.${value}`) }))}
        onChange={setView}
      />
      <Card flush>
        <Loaded query={matches}>
          {(items) =>
            items.length > 0 ? (
              <MatchList matches={items} />
            ) : (
              <EmptyState icon={<History />} title={t(`empty.${view}`)} text={t('emptyHint')} />
            )
          }
        </Loaded>
      </Card>
      {matches.hasNextPage && (
        <Row justify="center">
          <Button disabled={matches.isFetchingNextPage} onClick={() => matches.fetchNextPage()}>
            {t('more')}
          </Button>
        </Row>
      )}
    </Page>
  );
}
