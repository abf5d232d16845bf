'use client';

import type { NewTournament } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Page, routes, tournamentUrl } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { TournamentForm } from './tournament-form';

export function NewTournamentScreen(): ReactNode {
  const t = useText('tournamentForm');
  const router = useRouter();
  const create = useWrite(
    (tournament: NewTournament) => write('POST /tournaments', { body: tournament }),
    ({ id }) => router.push(tournamentUrl(id)),
  );
  return (
    <Restricted to="arbiter">
      {() => (
        <Page title={t('newTitle')} lead={t('lead')}>
          <TournamentForm
            status={{ isPending: create.isPending || create.isSuccess, error: create.error }}
            onSave={create.mutate}
            onCancel={() => router.push(routes.tournaments)}
          />
        </Page>
      )}
    </Restricted>
  );
}
