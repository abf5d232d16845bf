import type { Member } from '@scorebook/contracts';
import { write } from '@scorebook/ui-api';
import { ConfirmButton } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function SignOutEverywhere({ member }: { member: Member }): ReactNode {
  const t = useText('account');
  return (
    <ConfirmButton
      label={t('devices.signOut')}
      question={t('devices.question', { name: member.name })}
      consequence={t('devices.consequence')}
      perform={() => write('DELETE /members/{id}/sessions', { path: { id: member.id } })}
    />
  );
}
