import { setRegistration, useWrite } from '@scorebook/ui-api';
import { PhoneCard } from '@scorebook/ui-formats';
import { Button } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { cancelRegistration } from './api';
import type { PlayerProps } from './own-fixtures';

/** Before the start of a tournament that has check-in. */
export function RegistrationCard({ tournament, viewerId }: PlayerProps): ReactNode {
  const { id, entrants } = tournament;
  const t = useText('phone');
  const change = useWrite((checkedIn: boolean | null) =>
    checkedIn === null ? cancelRegistration(id, viewerId) : setRegistration(id, viewerId, checkedIn),
  );
  const entrant = entrants.find((each) => each.id === viewerId);
  const stage = !entrant ? 'open' : entrant.checkedIn ? 'present' : 'listed';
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
