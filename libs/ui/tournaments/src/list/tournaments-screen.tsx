'use client';

import { useHasRole, useTournaments } from '@scorebook/ui-api';
import { Card, EmptyState, LinkButton } from '@scorebook/ui-kit';
import { Loaded, Page, routes } from '@scorebook/ui-page';
import { CalendarDays, Plus, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { CongressList } from './congress-list';
import { TournamentList } from './tournament-list';

const ORDER = { running: 0, draft: 1, finished: 2 };

export function TournamentsScreen(): ReactNode {
  const t = useText('tournaments');
  const arbiter = useHasRole('arbiter');
  return (
    <Page
      title={t('title')}
      width="medium"
      actions={
        arbiter && (
          <>
            <LinkButton href={routes.editCongress}>
              <CalendarDays />
              {t('newCongress')}
            </LinkButton>
            <LinkButton href={routes.newTeamEvent}>
              <Users />
              {t('newForTeams')}
            </LinkButton>
            <LinkButton href={routes.newTournament} variant="primary">
              <Plus />
              {t('new')}
            </LinkButton>
          </>
        )
      }
    >
      <CongressList />
      <Card flush>
        <Loaded query={useTournaments()}>
          {(tournaments) =>
            tournaments.length > 0 ? (
              <TournamentList tournaments={tournaments.toSorted((a, b) => ORDER[a.status] - ORDER[b.status])} />
            ) : (
              <EmptyState
                icon={<Trophy />}
                title={t('empty')}
                text={t(arbiter ? 'emptyForArbiter' : 'emptyForPlayer')}
              />
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}
