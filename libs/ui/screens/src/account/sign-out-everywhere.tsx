import type { Member } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { write } from '../api/http';
import { ConfirmButton } from '../parts/confirm-button';
import { useText } from '../text/use-text';

export function SignOutEverywhere({ member }: { member: Member }): ReactNode {
  const t = useText('account');
  return (
    <ConfirmButton
      label={t('devices.signOut')}
      question={t('devices.question', { name: member.name })}
      consequence={t('devices.consequence')}
      perform={() => write('DELETE', `members/${member.id}/sessions`)}
    />
  );
}
