import type { ReactNode } from 'react';
import { write } from '../api/http';
import { ConfirmButton } from '../parts/confirm-button';
import { routes } from '../routes';
import { useText } from '../text/use-text';

export function EraseGuestButton({ id, name }: { id: string; name: string }): ReactNode {
  const t = useText('members');
  return (
    <ConfirmButton
      variant="danger"
      label={t('erase.guest')}
      question={t('erase.question', { name })}
      consequence={t('erase.guestConsequence')}
      perform={() => write('DELETE', `guests/${encodeURIComponent(id)}`)}
      leave={() => location.assign(routes.members)}
    />
  );
}
