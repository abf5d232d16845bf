import type { Member, NewPassword } from '@scorebook/contracts';
import { useSession, useWrite, write } from '@scorebook/ui-api';
import { Field, Muted } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { NewPasswordField, UsernameField } from '../access/credential-fields';
import { useText } from '../messages';

export function PasswordForm({ member, own }: { member: Member; own: boolean }): ReactNode {
  const t = useText('account');
  const username = member.access?.username ?? undefined;
  const byLink = useSession().signedInBy === 'link';
  // A new key empties the password boxes after each save.
  const [saves, setSaves] = useState(0);
  const save = useWrite(
    (password: NewPassword) => write('PUT /members/{id}/password', { path: { id: member.id }, body: password }),
    () => setSaves(saves + 1),
  );

  return (
    <Form
      key={saves}
      status={save}
      submitLabel={t(username ? 'password.change' : 'password.set')}
      doneText={t('password.saved')}
      onSubmit={(field) =>
        save.mutate({
          username: field('username'),
          password: field('password'),
          currentPassword: field('currentPassword') || undefined,
        })
      }
    >
      {!username && <Muted>{t('password.optional')}</Muted>}
      {own && username && byLink && <Muted>{t('password.byLink')}</Muted>}
      <UsernameField initial={username} />
      {own && username && !byLink && (
        <Field label={t('password.current')}>
          <input name="currentPassword" type="password" required autoComplete="current-password" />
        </Field>
      )}
      <NewPasswordField />
    </Form>
  );
}
