import { write } from '@scorebook/ui-api';
import { ConfirmButton, routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function EraseGuestButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useText('members');
  return (
    <ConfirmButton
      variant="danger"
      label={t('erase.guest')}
      question={t('erase.question', { name })}
      consequence={t('erase.guestConsequence')}
      perform={() => write('DELETE /guests/{id}', { path: { id } })}
      leave={() => location.assign(routes.members)}
    />
  );
}
