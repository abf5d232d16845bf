import type { PasswordSignIn } from '@scorebook/contracts';
import { useSession, useWrite, write } from '@scorebook/ui-api';
import { Card, Field, LinkButton, Notice } from '@scorebook/ui-kit';
import { Form, Page, routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { UsernameField } from './credential-fields';

/** Also stands in for any page that needs a member, which then appears at the same address. */
export function SignInPage(): ReactNode {
  const t = useText('access');
  const hall = useText('access');
  const { club } = useSession();
  const signIn = useWrite((credentials: PasswordSignIn) => write('POST /session', { body: credentials }));

  return (
    <Page title={t('signIn')} lead={club.requireSignIn && t('membersOnly')} width="narrow">
      {club.needsAdmin && <Notice tone="warning">{t('needsAdmin')}</Notice>}
      <Card>
        <Form
          status={signIn}
          submitLabel={t('signIn')}
          onSubmit={(field) => signIn.mutate({ username: field('username'), password: field('password') })}
        >
          <UsernameField />
          <Field label={t('password')}>
            <input name="password" type="password" required autoComplete="current-password" />
          </Field>
        </Form>
      </Card>
      <Notice>{t('noPassword')}</Notice>
      {!club.needsAdmin && <LinkButton href={routes.ask}>{hall('ask.title')}</LinkButton>}
    </Page>
  );
}
