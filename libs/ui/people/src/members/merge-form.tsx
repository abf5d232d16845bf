import type { Member, Person } from '@scorebook/contracts';
import { searchMembers, usePeople, useRoster, write } from '@scorebook/ui-api';
import { Item, ItemList, Muted, Notice, Stack, useSettled } from '@scorebook/ui-kit';
import { ConfirmButton } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { MemberFacts } from './member-facts';
import { SearchBox } from './search-box';
import styles from './members-screen.module.css';

const MOST_SHOWN = 6;

export function MergeForm({ member }: { member: Member }): ReactNode {
  const t = useText('members');
  const nameOf = useNames();
  const [search, setSearch] = useState('');
  const [merged, setMerged] = useState<string>();
  const others = useRoster().data?.members.filter(({ id }) => id !== member.id) ?? [];
  // Until something is typed, whoever shares a part of the name is a likely duplicate.
  const wanted = search.trim() ? [search] : [member.name, ...member.name.split(' ').filter(({ length }) => length > 2)];
  const members = [...new Set(wanted.flatMap((text) => searchMembers(others, text)))];
  const guests = usePeople(useSettled(search.trim() || member.name)).data?.filter((person) => !person.member) ?? [];
  const kept = nameOf(member);

  const offer = (person: Pick<Person, 'id' | 'name'>, details: ReactNode): ReactNode => (
    <Item key={person.id} title={nameOf(person)} details={details}>
      <ConfirmButton
        label={t('merge.label')}
        question={t('merge.question', { duplicate: nameOf(person), kept })}
        consequence={t('merge.consequence', { duplicate: nameOf(person), kept })}
        perform={async () => {
          await write('POST /members/{id}/merge', { path: { id: member.id }, body: { duplicate: person.id } });
          setMerged(nameOf(person));
        }}
      />
    </Item>
  );

  return (
    <Stack>
      <Muted>{t('merge.hint')}</Muted>
      {merged && <Notice tone="success">{t('merge.done', { name: merged })}</Notice>}
      <SearchBox value={search} onChange={setSearch} />
      {members.length + guests.length === 0 ? (
        <Muted>{t('merge.none')}</Muted>
      ) : (
        <div className={styles.offers}>
          <ItemList>
            {members.slice(0, MOST_SHOWN).map((other) => offer(other, <MemberFacts member={other} inFull />))}
            {guests.slice(0, MOST_SHOWN).map((guest) => offer(guest, t('merge.guest')))}
          </ItemList>
        </div>
      )}
    </Stack>
  );
}
