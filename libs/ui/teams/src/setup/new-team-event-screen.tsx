'use client';

import type { NewTournament, Tournament } from '@scorebook/contracts';
import { publishRound, useTournament, useWrite, write } from '@scorebook/ui-api';
import { Loaded, Page, routes, tournamentUrl } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { TeamEventForm } from './team-event-form';

/** With `?from=`, it starts from that event. */
export function NewTeamEventScreen(): ReactNode {
  const from = useSearchParams().get('from');
  return <Restricted to="arbiter">{() => (from ? <Again key={from} id={from} /> : <SetUp />)}</Restricted>;
}

function Again({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useTournament(id)}>{(earlier) => <SetUp earlier={earlier.boards ? earlier : undefined} />}</Loaded>
  );
}

function SetUp({ earlier }: { earlier?: Tournament }): ReactNode {
  const t = useText('teamForm');
  const router = useRouter();
  const create = useWrite(
    async ({ request, single }: { request: NewTournament; single: boolean }) => {
      const { id } = await write('POST /tournaments', { body: { ...request, prizesFrom: earlier?.id } });
      if (!single) return tournamentUrl(id);
      // If the start fails, the console offers it again. Saving once more would make a second match.
      await publishRound(id).catch(() => {});
      return routes.console(id);
    },
    (url) => router.push(url),
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <TeamEventForm
        earlier={earlier}
        status={{ isPending: create.isPending || create.isSuccess, error: create.error }}
        onSave={(request, single) => create.mutate({ request, single })}
        onCancel={() => router.push(routes.tournaments)}
      />
    </Page>
  );
}
