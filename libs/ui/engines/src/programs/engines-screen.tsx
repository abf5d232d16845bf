'use client';

import { routeQuery } from '@scorebook/ui-api';
import { Badge, Button, Card, Muted } from '@scorebook/ui-kit';
import { Loaded, Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useGameText } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { ProgramCard } from './program-card';

export function EnginesScreen(): ReactNode {
  return <Restricted to="admin">{() => <Engines />}</Restricted>;
}

function Engines(): ReactNode {
  const t = useText('engines');
  const game = useGameText();
  const query = useQuery(routeQuery('GET /engines', { follows: [] }));
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      width="medium"
      actions={
        <Button aria-disabled={query.isFetching} onClick={() => query.refetch({ cancelRefetch: false })}>
          <RefreshCw />
          {t('lookAgain')}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ system, programs }) => (
          <>
            {programs.map((program) => (
              <ProgramCard key={program.kind} {...{ program, system }} />
            ))}
            <Card title={game.name('draughts')} action={<Badge tone="accent">{t('builtIn')}</Badge>}>
              <Muted>{t('builtInHint')}</Muted>
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
