'use client';

import { Card, Columns, EmptyState, Notice, Stack } from '@scorebook/ui-kit';
import { Coffee, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMatches } from '../api/matches';
import { useSession } from '../api/session';
import { useTournaments } from '../api/tournaments';
import { MatchList } from '../matches/match-list';
import { Link, LinkButton } from '../parts/links';
import { Loaded } from '../parts/loaded';
import { Page } from '../parts/page';
import { PlayLink } from '../play/play-link';
import { RecordLink } from '../results/record-link';
import { WaitingResults } from '../results/waiting-results';
import { routes } from '../routes';
import { ClubTable } from '../table/club-table';
import { useText } from '../text/use-text';
import { TournamentList } from '../tournaments/tournament-list';
import { FirstSteps } from './first-steps';
import { MyMatches } from './my-matches';
import { MyRatings } from './my-ratings';
import { MyTables } from './my-tables';

const SHOWN = 5;

export function HomeScreen(): ReactNode {
  const t = useText('home');
  const access = useText('access');
  const hall = useText('hall');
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
          <OnNow />
          <RecentResults />
        </Stack>
        <Stack gap="l">
          {viewer && <MyRatings viewerId={viewer.id} />}
          <Card flush title={t('table')} action={<Link href={routes.table}>{t('fullTable')}</Link>}>
            <ClubTable top={SHOWN + 3} />
          </Card>
        </Stack>
      </Columns>
    </Page>
  );
}

function OnNow(): ReactNode {
  const t = useText('home');
  const running = useTournaments().data?.filter(({ status }) => status === 'running') ?? [];
  return (
    <Card flush title={t('onNow')}>
      {running.length > 0 && <TournamentList tournaments={running} />}
      <Loaded query={useMatches({ phase: 'play', limit: 4 * SHOWN })}>
        {(matches) => {
          // Practice on one device is often left unfinished, and is nothing to watch.
          const shown = matches.filter(({ oneDevice }) => !oneDevice).slice(0, SHOWN);
          if (shown.length > 0) return <MatchList matches={shown} />;
          return running.length === 0 && <EmptyState icon={<Coffee />} title={t('quiet')} text={t('quietHint')} />;
        }}
      </Loaded>
    </Card>
  );
}

function RecentResults(): ReactNode {
  const t = useText('home');
  return (
    <Card flush title={t('recent')} action={<Link href={routes.matches}>{t('allMatches')}</Link>}>
      <Loaded query={useMatches({ status: 'finished', limit: SHOWN })}>
        {(matches) =>
          matches.length > 0 ? (
            <MatchList matches={matches} />
          ) : (
            <EmptyState icon={<History />} title={t('noResults')} text={t('noResultsHint')} />
          )
        }
      </Loaded>
    </Card>
  );
}
