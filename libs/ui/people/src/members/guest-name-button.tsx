import type { Guest } from '@scorebook/contracts';
import { givenNameIn, shortNameOf } from '@scorebook/domain/short-names';
import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Button } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { ChildFields, type AgeAnswer } from './child-fields';

function GuestNameDialog({
  guest: { id, name, publicName },
  onClose,
}: {
  guest: Guest;
  onClose: () => void;
}): ReactNode {
  const t = useText('members');
  const common = useText('common');
  const [answer, setAnswer] = useState<AgeAnswer>({
    child: publicName !== name,
    names: (['given-first', 'family-first'] as const).find(
      (order) => shortNameOf(name, givenNameIn(name, order)) === publicName,
    ),
  });
  const { child = false, names } = answer;
  const save = useWrite(() => write('PATCH /guests/{id}', { path: { id }, body: { child, names } }), onClose);
  return (
    <FormDialog
      title={t('child.title', { name })}
      status={save}
      submitLabel={common('save')}
      onSubmit={() => save.mutate()}
      onCancel={onClose}
    >
      <ChildFields name={name} value={answer} onChange={setAnswer} />
    </FormDialog>
  );
}

/** For officials, on a guest's page. */
export function GuestNameButton({ id }: { id: string }): ReactNode {
  const t = useText('members');
  const [open, setOpen] = useState(false);
  const { data: guest } = useQuery({ ...routeQuery('GET /guests/{id}', { path: { id }, follows: [] }), retry: false });
  return (
    guest && (
      <>
        <Button onClick={() => setOpen(true)}>{t('naming.label')}</Button>
        {open && <GuestNameDialog guest={guest} onClose={() => setOpen(false)} />}
      </>
    )
  );
}
