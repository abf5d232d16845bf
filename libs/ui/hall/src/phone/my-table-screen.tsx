'use client';

import { ownEntrant } from '@scorebook/contracts/own-entrant';
import { findFormatUi } from '@scorebook/ui-formats';
import { Card, EmptyState, LinkButton, Stack } from '@scorebook/ui-kit';
import { Loaded, Page, routes, tournamentUrl } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { Armchair } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';
import { useOwnTables } from './api';
import { Now } from './now';
import type { PlayerProps } from './own-fixtures';
import { OwnGames } from './own-games';
import { OwnPools } from './own-pools';
import { OwnStanding } from './own-standing';
import { RequestsCard } from './requests-card';

export function MyTableScreen(): ReactNode {
  return <Restricted to="player">{(viewer) => <MyTable viewerId={viewer.id} />}</Restricted>;
}

/** With `?id=`, one tournament; otherwise all that concern the player. */
function MyTable({ viewerId }: { viewerId: string }): ReactNode {
  const t = useText('phone');
  const tables = useOwnTables(viewerId, useSearchParams().get('id') ?? undefined);
  return (
    <Page title={t('title')} width="medium">
      <Loaded query={tables}>
        {({ items }) =>
          items.length > 0 ? (
            items.map((each) => <InTournament key={each.id} tournament={each} viewerId={ownEntrant(each, viewerId)} />)
          ) : (
            <Card>
              <EmptyState icon={<Armchair />} title={t('empty')} text={t('emptyHint')}>
                <LinkButton href={routes.tournaments}>{t('tournaments')}</LinkButton>
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}

function InTournament(props: PlayerProps): ReactNode {
  const { tournament, viewerId } = props;
  const t = useText('phone');
  const fixtureId = useSearchParams().get('fixture') ?? undefined;
  const entrant = tournament.entrants.find((each) => each.id === viewerId);
  const Standing = findFormatUi(tournament.format)?.phone?.Standing ?? OwnStanding;
  return (
    <Stack>
      <Now {...props} fixtureId={fixtureId} />
      {entrant && <RequestsCard {...props} entrant={entrant} />}
      {entrant && tournament.status !== 'draft' && (
        <Suspense>
          <Standing {...props} />
        </Suspense>
      )}
      <OwnGames {...props} />
      {entrant && <OwnPools {...props} />}
      <LinkButton href={tournamentUrl(tournament.id)}>{t('wholeTournament')}</LinkButton>
    </Stack>
  );
}
