import type { Role } from '@scorebook/contracts';
import { Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const ROLES: readonly Role[] = ['player', 'arbiter', 'admin'];

export function RoleField({ value, onChange }: { value: Role; onChange: (role: Role) => void }): ReactNode {
  const t = useText('members');
  const common = useText('common');
  return (
    <Field label={t('role')} hint={t(`roleHints.${value}`)}>
      <select value={value} onChange={({ target }) => onChange(target.value as Role)}>
        {ROLES.map((role) => (
          <option key={role} value={role}>
            {common(`roles.${role}`)}
          </option>
        ))}
      </select>
    </Field>
  );
}
