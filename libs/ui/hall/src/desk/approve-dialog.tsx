import type { JoinApproval, JoinRequest, Member } from '@scorebook/contracts';
import { searchMembers, useHasRole, useRoster, useWrite, write } from '@scorebook/ui-api';
import { Choice, FieldGroup, Muted, NameField } from '@scorebook/ui-kit';
import { FormDialog, Loaded } from '@scorebook/ui-page';
import { ChildFields, type AgeAnswer } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

const SUGGESTIONS = 6;
const NEW = 'new';

/** Members who have every word of the name come first, and then those who share one. */
function resembling(members: readonly Member[], name: string): Member[] {
  const words = name.split(/\s+/).filter((word) => word.length > 2);
  return [...new Set([name, ...words].flatMap((search) => searchMembers(members, search)))].slice(0, SUGGESTIONS);
}

export function ApproveDialog({ request, onClose }: { request: JoinRequest; onClose: () => void }): ReactNode {
  const t = useText('hall');
  const nameOf = useNames();
  const roster = useRoster();
  const admin = useHasRole('admin');
  const [search, setSearch] = useState(request.name);
  const [picked, setPicked] = useState<string>();
  const [age, setAge] = useState<AgeAnswer>({});
  const approve = useWrite(
    (approval: JoinApproval) =>
      write('POST /hall/join-requests/{id}/approval', { path: { id: request.id }, body: approval }),
    onClose,
  );

  const name = search.trim();
  const found = name ? resembling(roster.data?.members ?? [], name) : [];
  // Anyone can type a member's name, so a member's sign-in is never the default.
  const choice = picked ?? (roster.data && found.length === 0 ? NEW : undefined);
  const radio = (value: string) =>
    ({ type: 'radio', name: 'who', checked: choice === value, onChange: () => setPicked(value) }) as const;

  return (
    <FormDialog
      title={t('approve.title', { code: request.code })}
      status={approve}
      submitLabel={t('desk.approve')}
      incomplete={!choice || !name || (choice === NEW && age.child === undefined)}
      onSubmit={() => choice && approve.mutate(choice === NEW ? { name, ...age } : { member: choice })}
      onCancel={onClose}
    >
      <Muted>{t('approve.check', { code: request.code })}</Muted>
      <NameField
        label={t('approve.name')}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setPicked(undefined);
        }}
      />
      <Loaded query={roster}>
        {() => (
          <FieldGroup label={t('approve.who')}>
            {found.map((member) => (
              <Choice
                key={member.id}
                {...radio(member.id)}
                label={nameOf(member)}
                hint={member.role !== 'player' && t(admin ? 'approve.official' : 'approve.adminOnly')}
                disabled={member.role !== 'player' && !admin}
              />
            ))}
            {name && <Choice {...radio(NEW)} label={t('approve.new', { name })} />}
          </FieldGroup>
        )}
      </Loaded>
      {choice === NEW && name && <ChildFields name={name} value={age} onChange={setAge} />}
    </FormDialog>
  );
}
