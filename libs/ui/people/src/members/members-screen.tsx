'use client';

import type { Member } from '@scorebook/contracts';
import { apiUrl, searchMembers, useRoster } from '@scorebook/ui-api';
import {
  Badge,
  Button,
  buttonClass,
  Card,
  Columns,
  EmptyState,
  Item,
  ItemList,
  Link,
  LinkButton,
  Stack,
} from '@scorebook/ui-kit';
import { Details, Loaded, Page, playerUrl, routes } from '@scorebook/ui-page';
import { useLanguage, useNames } from '@scorebook/ui-text';
import { Download, FileUp, Search, UserSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { useText } from '../messages';
import { AddMemberForm } from './add-member-form';
import { MemberDialog } from './member-dialog';
import { MemberFacts } from './member-facts';
import { SearchBox } from './search-box';
import styles from './members-screen.module.css';

export function MembersScreen(): ReactNode {
  return <Restricted to="admin">{() => <Members />}</Restricted>;
}

function Members(): ReactNode {
  const t = useText('members');
  const roster = useRoster();
  return (
    <Page
      title={t('title')}
      lead={roster.data && t('count', { count: roster.data.members.length })}
      actions={<FileActions />}
    >
      <Loaded query={roster}>
        {({ members }) => (
          <Columns>
            <Card title={t('add.title')} className={styles.add}>
              <AddMemberForm members={members} />
            </Card>
            <MemberList members={members} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}

function FileActions(): ReactNode {
  const t = useText('members');
  const href = apiUrl('GET /members/export', { query: { language: useLanguage().language ?? undefined } });
  return (
    <>
      <LinkButton href={routes.importRoster}>
        <FileUp />
        {t('import')}
      </LinkButton>
      <a className={buttonClass({})} href={href} title={t('exportHint')} download>
        <Download />
        {t('export')}
      </a>
      <LinkButton href={routes.probableMembers}>
        <UserSearch />
        {t('probable.link')}
      </LinkButton>
    </>
  );
}

function MemberList({ members }: { members: readonly Member[] }): ReactNode {
  const t = useText('members');
  const common = useText('common');
  const nameOf = useNames();
  const [search, setSearch] = useState('');
  const [managedId, setManagedId] = useState<string>();
  const found = searchMembers(members, search);
  const managed = members.find(({ id }) => id === managedId);

  return (
    <Stack>
      <SearchBox value={search} onChange={setSearch} />
      <Card flush>
        {found.length === 0 && <EmptyState icon={<Search />} title={common('noSuchMember')} />}
        <ItemList>
          {found.map((member) => (
            <Item
              key={member.id}
              title={<Link href={playerUrl(member.id)}>{nameOf(member)}</Link>}
              details={
                <>
                  <MemberFacts member={member} />
                  <div>
                    <AccessSummary member={member} />
                  </div>
                </>
              }
            >
              {member.role !== 'player' && <Badge tone="accent">{common(`roles.${member.role}`)}</Badge>}
              <Button aria-label={t('manageNamed', { name: nameOf(member) })} onClick={() => setManagedId(member.id)}>
                {t('manage')}
              </Button>
            </Item>
          ))}
        </ItemList>
      </Card>
      {managed && <MemberDialog member={managed} onClose={() => setManagedId(undefined)} />}
    </Stack>
  );
}

function AccessSummary({ member: { access } }: { member: Member }): ReactNode {
  const t = useText('members');
  if (!access?.link && !access?.username) return t('access.none');
  return (
    <Details
      items={[
        access.link && t('access.link'),
        access.username && t('access.password'),
        access.sessions > 0 && t('access.sessions', { count: access.sessions }),
      ]}
    />
  );
}
