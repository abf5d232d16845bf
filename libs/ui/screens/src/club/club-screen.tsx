'use client';

import type { ClubSettings } from '@scorebook/contracts';
import { Card, Choice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { write } from '../api/http';
import { useSession } from '../api/session';
import { useWrite } from '../api/use-write';
import { BackupCard } from '../operations/backup-card';
import { Form } from '../parts/form';
import { NameField } from '../parts/name-field';
import { Page } from '../parts/page';
import { useText } from '../text/use-text';

export function ClubScreen(): ReactNode {
  return <Restricted to="admin">{() => <Club />}</Restricted>;
}

function Club(): ReactNode {
  const t = useText('club');
  const common = useText('common');
  const { club } = useSession();
  const save = useWrite((settings: ClubSettings) => write('PUT', 'club', settings));

  return (
    <Page title={t('title')} width="medium">
      <Card title={t('settings')}>
        <Form
          status={save}
          submitLabel={common('save')}
          doneText={common('saved')}
          onSubmit={(field) => save.mutate({ name: field('name'), requireSignIn: field('requireSignIn') === 'on' })}
        >
          <NameField label={t('name')} name="name" defaultValue={club.name ?? ''} />
          <Choice
            type="checkbox"
            name="requireSignIn"
            defaultChecked={club.requireSignIn}
            label={t('requireSignIn')}
            hint={t('requireSignInHint')}
          />
        </Form>
      </Card>
      <BackupCard />
    </Page>
  );
}
