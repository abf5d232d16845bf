'use client';

import { useSession } from '@scorebook/ui-api';
import { Card, Columns, EmptyState, Link, LinkButton, Notice, Stack } from '@scorebook/ui-kit';
import { Loaded, Page, routes } from '@scorebook/ui-page';
import { PlayLink, RecordLink, WaitingResults } from '@scorebook/ui-play';
import { ClubRows } from '@scorebook/ui-ratings';
import { MatchList } from '@scorebook/ui-records';
import { CongressList, TournamentList } from '@scorebook/ui-tournaments';
import { Coffee, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { FirstSteps } from './first-steps';
import { MyMatches } from './my-matches';
import { MyRatings } from './my-ratings';
import { MyTables } from './my-tables';
import { useOverview } from './use-overview';

export function HomeScreen(): ReactNode {
  const t = useText('home');
  const access = useText('access');
  const hall = useText('home');
  const { viewer, club } = useSession();

  return (
    <Page
      title={club.name ?? t('welcome')}
      lead={viewer && t('greeting', { name: viewer.name })}
      actions={
        viewer ? (
          <>
            <RecordLink />
            <PlayLink />
          </>
        ) : (
          !club.needsAdmin && (
            <>
              <LinkButton href={routes.signIn} variant="primary">
                {t('signIn')}
              </LinkButton>
              <LinkButton href={routes.ask}>{hall('ask.title')}</LinkButton>
            </>
          )
        )
      }
    >
      {club.needsAdmin && <Notice tone="warning">{access('needsAdmin')}</Notice>}
      {viewer && <MyTables viewerId={viewer.id} />}
      {viewer && <MyMatches viewerId={viewer.id} />}
      {viewer && <WaitingResults />}
      <FirstSteps />
      <Columns>
        <Stack gap="l">
          <CongressList coming />
          <OnNow />
          <RecentResults />
        </Stack>
        <Stack gap="l">
          {viewer && <MyRatings viewerId={viewer.id} />}
          <Leaders />
        </Stack>
      </Columns>
    </Page>
  );
}

function OnNow(): ReactNode {
  const t = useText('home');
  return (
    <Card flush title={t('onNow')}>
      <Loaded query={useOverview()}>
        {({ tournaments, playing }) => (
          <>
            {tournaments.length > 0 && <TournamentList tournaments={tournaments} />}
            {playing.length > 0 && <MatchList matches={playing} />}
            {tournaments.length + playing.length === 0 && (
              <EmptyState icon={<Coffee />} title={t('quiet')} text={t('quietHint')} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function RecentResults(): ReactNode {
  const t = useText('home');
  return (
    <Card flush title={t('recent')} action={<Link href={routes.matches}>{t('allMatches')}</Link>}>
      <Loaded query={useOverview()}>
        {({ results }) =>
          results.length > 0 ? (
            <MatchList matches={results} />
          ) : (
            <EmptyState icon={<History />} title={t('noResults')} text={t('noResultsHint')} />
          )
        }
      </Loaded>
    </Card>
  );
}

function Leaders(): ReactNode {
  const t = useText('home');
  return (
    <Card flush title={t('table')} action={<Link href={routes.table}>{t('fullTable')}</Link>}>
      <Loaded query={useOverview()}>{({ leaders }) => <ClubRows rows={leaders} narrow />}</Loaded>
    </Card>
  );
}
