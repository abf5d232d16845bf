import type { ReactNode } from 'react';
import { usePerson } from '../api/people';
import { useHasRole } from '../api/session';
import { EraseGuestButton } from '../members/erase-guest-button';
import { GuestNameButton } from '../members/guest-name-button';
import { Loaded } from '../parts/loaded';
import { Page } from '../parts/page';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';
import { MatchesCard } from './matches-card';

export function GuestProfile({ id }: { id: string }): ReactNode {
  const t = useText('player');
  const nameOf = useNames();
  const official = useHasRole('arbiter');
  const admin = useHasRole('admin');
  return (
    <Loaded query={usePerson(id)}>
      {(guest) => (
        <Page
          title={nameOf(guest)}
          lead={t('guest')}
          width="medium"
          actions={
            official && (
              <>
                <GuestNameButton id={id} />
                {admin && guest.name && !guest.member && <EraseGuestButton id={id} name={guest.name} />}
              </>
            )
          }
        >
          <MatchesCard filter={{ player: id }} />
        </Page>
      )}
    </Loaded>
  );
}
