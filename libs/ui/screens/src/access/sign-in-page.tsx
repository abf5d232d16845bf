import type { PasswordSignIn } from '@scorebook/contracts';
import { Card, Field, Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { write } from '../api/http';
import { useSession } from '../api/session';
import { useWrite } from '../api/use-write';
import { Form } from '../parts/form';
import { LinkButton } from '../parts/links';
import { Page } from '../parts/page';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import { UsernameField } from './credential-fields';

/** Also stands in for any page that needs a member, which then appears at the same address. */
export function SignInPage(): ReactNode {
  const t = useText('access');
  const hall = useText('hall');
  const { club } = useSession();
  const signIn = useWrite((credentials: PasswordSignIn) => write('POST', 'session', credentials));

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
