import type { Member, NewMember, Role } from '@scorebook/contracts';
import { nameKey } from '@scorebook/domain/names';
import { useWrite, write } from '@scorebook/ui-api';
import { NameField, Notice } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useRef, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { ChildFields, type AgeAnswer } from './child-fields';
import { RoleField } from './role-field';

export function AddMemberForm({ members }: { members: readonly Member[] }): ReactNode {
  const t = useText('members');
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('player');
  const [age, setAge] = useState<AgeAnswer>({});
  const add = useWrite(async (member: NewMember) => {
    await write('POST /members', { body: member });
    // A quick typist may be on the next name already.
    setName((typed) => (typed === member.name ? '' : typed));
    setRole('player');
    setAge({});
    input.current?.focus();
  });
  const namesake = members.find((member) => nameKey(member.name) === nameKey(name));

  return (
    <Form
      status={add}
      submitLabel={t('add.submit')}
      doneText={add.variables && t('add.done', { name: add.variables.name })}
      onSubmit={() => add.mutate({ name, role, details: { child: age.child }, names: age.names })}
    >
      <NameField ref={input} label={t('name')} value={name} onChange={({ target }) => setName(target.value)} />
      {namesake && !add.isPending && <Notice tone="warning">{t('add.namesake', { name: namesake.name })}</Notice>}
      <ChildFields name={name.trim()} value={age} onChange={setAge} />
      <RoleField value={role} onChange={setRole} />
    </Form>
  );
}
