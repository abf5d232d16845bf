'use client';

import type { Setup } from '@scorebook/contracts';
import { Card, Notice, Row } from '@scorebook/ui-kit';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { write } from '../api/http';
import { useSession } from '../api/session';
import { useWrite } from '../api/use-write';
import { Form } from '../parts/form';
import { LinkButton } from '../parts/links';
import { NameField } from '../parts/name-field';
import { Page } from '../parts/page';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import { NewPasswordField, UsernameField } from './credential-fields';
import { useLinkToken } from './use-link-token';

export function SetupScreen(): ReactNode {
  const t = useText('access');
  const router = useRouter();
  const { club } = useSession();
  const token = useLinkToken();
  const setUp = useWrite(
    (setup: Setup) => write('POST', 'setup', setup),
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
      {token ? (
        <Card>
          <Form
            status={setUp}
            submitLabel={t('setup.submit')}
            onSubmit={(field) =>
              setUp.mutate({
                token,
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
    </Page>
  );
}
