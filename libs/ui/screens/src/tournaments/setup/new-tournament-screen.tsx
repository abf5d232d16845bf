'use client';

import type { Created, NewTournament } from '@scorebook/contracts';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Restricted } from '../../access/restricted';
import { write } from '../../api/http';
import { useWrite } from '../../api/use-write';
import { Page } from '../../parts/page';
import { routes, tournamentUrl } from '../../routes';
import { useText } from '../../text/use-text';
import { TournamentForm } from './tournament-form';

export function NewTournamentScreen(): ReactNode {
  const t = useText('tournamentForm');
  const router = useRouter();
  const create = useWrite(
    (tournament: NewTournament) => write<Created>('POST', 'tournaments', tournament),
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
