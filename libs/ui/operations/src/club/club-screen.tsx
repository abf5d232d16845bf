'use client';

import type { ClubSettings } from '@scorebook/contracts';
import { useSession, useWrite, write } from '@scorebook/ui-api';
import { Card, Choice, LinkButton, Muted, NameField, Row } from '@scorebook/ui-kit';
import { Form, Page, routes } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { BackupCard } from '../status/backup-card';
import { TimeZoneField } from './time-zone-field';

export function ClubScreen(): ReactNode {
  return <Restricted to="admin">{() => <Club />}</Restricted>;
}

function Club(): ReactNode {
  const t = useText('club');
  const common = useText('common');
  const { club } = useSession();
  const save = useWrite((settings: ClubSettings) => write('PUT /club', { body: settings }));

  return (
    <Page title={t('title')} width="medium">
      <Card title={t('settings')}>
        <Form
          status={save}
          submitLabel={common('save')}
          doneText={common('saved')}
          onSubmit={(field) =>
            save.mutate({
              name: field('name'),
              requireSignIn: field('requireSignIn') === 'on',
              timeZone: field('timeZone') || null,
            })
          }
        >
          <NameField label={t('name')} name="name" defaultValue={club.name ?? ''} />
          <TimeZoneField chosen={club.timeZone ?? ''} />
          <Choice
            type="checkbox"
            name="requireSignIn"
            defaultChecked={club.requireSignIn}
            label={t('requireSignIn')}
            hint={t('requireSignInHint')}
          />
        </Form>
      </Card>
      <Card title={t('mail')}>
        <Muted>{t('mailHint')}</Muted>
        <Row>
          <LinkButton href={routes.mailServer}>{t('mailServer')}</LinkButton>
        </Row>
      </Card>
      <Card title={t('engines')}>
        <Muted>{t('enginesHint')}</Muted>
        <Row>
          <LinkButton href={routes.engines}>{t('enginesLink')}</LinkButton>
        </Row>
      </Card>
      <BackupCard />
    </Page>
  );
}
