import type { Member } from '@scorebook/contracts';
import { FIDE_SPEEDS, fideRatingOf } from '@scorebook/domain/federation';
import { searchMembers, useRoster } from '@scorebook/ui-api';
import { Button, Card, EmptyState, Item, ItemList, Stack } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { SearchBox } from '@scorebook/ui-people';
import { useNames } from '@scorebook/ui-text';
import { Search } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { FederationDialog } from './federation-dialog';

function Facts({ member: { federationDetails: own } }: { member: Member }): ReactNode {
  const t = useText('federation');
  if (!own) return null;
  const ratings = FIDE_SPEEDS.map(
    (speed) => fideRatingOf(own, speed) && `${t(`speeds.${speed}`)} ${fideRatingOf(own, speed)}`,
  );
  return <Details items={[own.fideId ?? t('person.noId'), own.title, own.federation, ...ratings, own.club]} />;
}

export function MembersCard(): ReactNode {
  const t = useText('federation');
  const common = useText('common');
  const nameOf = useNames();
  const [search, setSearch] = useState('');
  const [open, setOpen] = useState(useSearchParams().get('person'));
  return (
    <Stack>
      <SearchBox value={search} onChange={setSearch} />
      <Card flush>
        <Loaded query={useRoster()}>
          {({ members }) => {
            const found = searchMembers(members, search);
            if (found.length === 0) return <EmptyState icon={<Search />} title={common('noSuchMember')} />;
            return (
              <ItemList>
                {found.map((member) => (
                  <Item key={member.id} title={nameOf(member)} details={<Facts member={member} />}>
                    <Button
                      aria-label={t('person.editNamed', { name: nameOf(member) })}
                      onClick={() => setOpen(member.id)}
                    >
                      {t('person.edit')}
                    </Button>
                  </Item>
                ))}
              </ItemList>
            );
          }}
        </Loaded>
      </Card>
      {open && <FederationDialog id={open} onClose={() => setOpen(null)} />}
    </Stack>
  );
}
