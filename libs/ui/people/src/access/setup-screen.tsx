'use client';

import type { Setup } from '@scorebook/contracts';
import { useSession, useWrite, write } from '@scorebook/ui-api';
import { Card, LinkButton, NameField, Notice, Row } from '@scorebook/ui-kit';
import { Form, Page, routes } from '@scorebook/ui-page';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { NewPasswordField, UsernameField } from './credential-fields';
import { useLinkToken } from './use-link-token';

/** `children` offer another way to begin. */
export function SetupScreen({ children }: { children?: ReactNode }): ReactNode {
  const t = useText('access');
  const router = useRouter();
  const { club, atLaptop } = useSession();
  const token = useLinkToken();
  const setUp = useWrite(
    (setup: Setup) => write('POST /setup', { body: setup }),
    () => router.replace(routes.home),
  );

  if (!club.needsAdmin && setUp.isIdle) {
    return (
      <Page title={t('setup.title')} width="narrow">
        <Notice>{t('setup.done')}</Notice>
        <Row>
          <LinkButton href={routes.signIn} variant="primary">
            {t('signIn')}
          </LinkButton>
        </Row>
      </Page>
    );
  }

  return (
    <Page title={t('setup.title')} lead={t('setup.lead')} width="narrow">
      {token || atLaptop ? (
        <Card>
          <Form
            status={setUp}
            submitLabel={t('setup.submit')}
            onSubmit={(field) =>
              setUp.mutate({
                token: token || undefined,
                clubName: field('clubName'),
                name: field('name'),
                username: field('username'),
                password: field('password'),
              })
            }
          >
            <NameField label={t('setup.clubName')} name="clubName" defaultValue={club.name ?? ''} />
            <NameField label={t('setup.name')} hint={t('setup.nameHint')} name="name" autoComplete="name" />
            <UsernameField />
            <NewPasswordField />
          </Form>
        </Card>
      ) : (
        <Notice tone="warning">{t('needsAdmin')}</Notice>
      )}
      {children}
    </Page>
  );
}
