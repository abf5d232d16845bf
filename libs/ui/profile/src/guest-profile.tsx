import { useHasRole, usePerson } from '@scorebook/ui-api';
import { FederationButton } from '@scorebook/ui-federation';
import { Loaded, Page } from '@scorebook/ui-page';
import { EraseGuestButton, GuestNameButton } from '@scorebook/ui-people';
import { ProgressCards } from '@scorebook/ui-progress';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { MatchesCard } from './matches-card';
import { useText } from './messages';
import { OpeningsButton } from './openings-button';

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
            <>
              <OpeningsButton player={id} />
              {official && (
                <>
                  <GuestNameButton id={id} />
                  {guest.name && <FederationButton id={id} />}
                  {admin && guest.name && !guest.member && <EraseGuestButton id={id} name={guest.name} />}
                </>
              )}
            </>
          }
        >
          <ProgressCards player={id} />
          <MatchesCard filter={{ player: id }} />
        </Page>
      )}
    </Loaded>
  );
}
