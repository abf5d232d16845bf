import { Field, NameField } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const SHORTEST_PASSWORD = 8;

export function UsernameField({ initial }: { initial?: string }): ReactNode {
  const t = useText('access');
  return (
    <NameField
      label={t('username')}
      name="username"
      defaultValue={initial}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}

export function NewPasswordField(): ReactNode {
  const t = useText('access');
  return (
    <Field label={t('newPassword')} hint={t('passwordHint', { count: SHORTEST_PASSWORD })}>
      <input name="password" type="password" required minLength={SHORTEST_PASSWORD} autoComplete="new-password" />
    </Field>
  );
}
