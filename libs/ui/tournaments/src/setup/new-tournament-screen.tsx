'use client';

import type { NewTournament, Tournament } from '@scorebook/contracts';
import { useTournament, useWrite, write } from '@scorebook/ui-api';
import { findFormatUi } from '@scorebook/ui-formats';
import { Loaded, Page, routes, tournamentUrl } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { TournamentForm } from './tournament-form';

/** With `?from=`, it starts from that tournament. */
export function NewTournamentScreen(): ReactNode {
  const from = useSearchParams().get('from');
  return <Restricted to="arbiter">{() => (from ? <Again key={from} id={from} /> : <SetUp />)}</Restricted>;
}

function Again({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useTournament(id)}>
      {(earlier) => <SetUp earlier={findFormatUi(earlier.format)?.setUp && earlier} />}
    </Loaded>
  );
}

function SetUp({ earlier }: { earlier?: Tournament }): ReactNode {
  const t = useText('tournamentForm');
  const router = useRouter();
  const create = useWrite(
    (tournament: NewTournament) => write('POST /tournaments', { body: { ...tournament, prizesFrom: earlier?.id } }),
    ({ id }) => router.push(tournamentUrl(id)),
  );
  return (
    <Page title={t('newTitle')} lead={earlier ? t('againLead', { name: earlier.name }) : t('lead')}>
      <TournamentForm
        earlier={earlier}
        status={{ isPending: create.isPending || create.isSuccess, error: create.error }}
        onSave={create.mutate}
        onCancel={() => router.push(earlier ? tournamentUrl(earlier.id) : routes.tournaments)}
      />
    </Page>
  );
}
