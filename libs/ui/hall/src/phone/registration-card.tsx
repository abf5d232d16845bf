import { setRegistration, useCongress, useWrite } from '@scorebook/ui-api';
import { PhoneCard } from '@scorebook/ui-formats';
import { Button, LinkButton } from '@scorebook/ui-kit';
import { congressUrl, ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { cancelRegistration } from './api';
import type { PlayerProps } from './own-fixtures';

/** Before the start of a tournament that has check-in. */
export function RegistrationCard({ tournament, viewerId }: PlayerProps): ReactNode {
  const { id, entrants, congress } = tournament;
  const t = useText('phone');
  const change = useWrite((checkedIn: boolean | null) =>
    checkedIn === null ? cancelRegistration(id, viewerId) : setRegistration(id, viewerId, checkedIn),
  );
  const entrant = entrants.find((each) => each.id === viewerId);
  const stage = !entrant ? 'open' : entrant.checkedIn ? 'present' : 'listed';
  const checksIn = useCongress(entrant && congress?.id).data?.checkIn;
  // A section is entered on the page of its event, which knows the limits.
  if (congress && (!entrant || (stage === 'present' && !checksIn)))
    return (
      <PhoneCard
        tournament={entrant ? tournament : { ...tournament, name: congress.name }}
        title={t(entrant ? 'registration.entered' : 'registration.eventOpen')}
        hint={entrant ? congress.name : t('registration.eventHint')}
        actions={
          <LinkButton variant={entrant ? undefined : 'primary'} href={congressUrl(congress.id)}>
            {t('registration.eventPage')}
          </LinkButton>
        }
      />
    );
  const actions = (
    <>
      {stage !== 'present' && (
        <Button variant="primary" size="large" disabled={change.isPending} onClick={() => change.mutate(true)}>
          {t('registration.checkIn')}
        </Button>
      )}
      <Button disabled={change.isPending} onClick={() => change.mutate(stage === 'listed' ? null : false)}>
        {t(`registration.${stage}.other`)}
      </Button>
    </>
  );
  return (
    <PhoneCard
      urgent
      tournament={tournament}
      title={t(`registration.${stage}.title`)}
      hint={t(`registration.${stage}.hint`)}
      actions={actions}
    >
      <ErrorNotice error={change.error} />
    </PhoneCard>
  );
}
