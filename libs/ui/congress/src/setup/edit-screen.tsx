'use client';

import type { Congress, NewCongress, TournamentSummary } from '@scorebook/contracts';
import { useCongress, useTournaments, useWrite, write } from '@scorebook/ui-api';
import { ConfirmButton, congressUrl, Loaded, Page, routes } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { CongressForm } from './congress-form';

/** With `?id=` it changes that event. With `?tournament=` a new one starts with that tournament as its section. */
export function EditCongressScreen(): ReactNode {
  const query = useSearchParams();
  const [id, first] = [query.get('id') ?? undefined, query.get('tournament')];
  return <Restricted to="arbiter">{() => <Edit key={id ?? first} {...{ id, first }} />}</Restricted>;
}

function Edit({ id, first }: { id: string | undefined; first: string | null }): ReactNode {
  const t = useText('congressForm');
  const router = useRouter();
  const [congress, tournaments] = [useCongress(id), useTournaments()];
  const save = useWrite(
    (body: NewCongress) =>
      id ? write('PUT /congresses/{id}', { path: { id }, body }) : write('POST /congresses', { body }),
    (saved) => router.push(congressUrl(saved.id, id || first ? undefined : 'desk')),
  );
  const form = (all: readonly TournamentSummary[], earlier?: Congress): ReactNode => (
    <CongressForm
      earlier={earlier}
      first={all.find((each) => each.id === first)}
      tournaments={all}
      status={{ isPending: save.isPending || save.isSuccess, error: save.error }}
      onSave={save.mutate}
      onCancel={() => router.push(id ? congressUrl(id) : routes.tournaments)}
    />
  );
  const dissolve = id && (
    <ConfirmButton
      variant="quiet"
      label={t('dissolve.label')}
      question={t('dissolve.question')}
      consequence={t('dissolve.consequence')}
      perform={() => write('DELETE /congresses/{id}', { path: { id } })}
      leave={() => router.replace(routes.tournaments)}
    />
  );
  return (
    <Page title={t(id ? 'editTitle' : 'newTitle')} lead={t('lead')} width="medium" actions={dissolve}>
      <Loaded query={tournaments}>
        {(all) => (id ? <Loaded query={congress}>{(earlier) => form(all, earlier)}</Loaded> : form(all))}
      </Loaded>
    </Page>
  );
}
