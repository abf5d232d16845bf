'use client';

import type { ClubSettings } from '@scorebook/contracts';
import { buttonClass, Card, Choice, Notice, Row } from '@scorebook/ui-kit';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { apiUrl, write } from '../api/http';
import { useSession } from '../api/session';
import { useWrite } from '../api/use-write';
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
      <Card title={t('backup.title')}>
        <p>{t('backup.text')}</p>
        <Notice tone="warning">{t('backup.private')}</Notice>
        <Row>
          <a className={buttonClass({})} href={apiUrl('club/archive')} download>
            <Download />
            {t('backup.download')}
          </a>
        </Row>
      </Card>
    </Page>
  );
}
