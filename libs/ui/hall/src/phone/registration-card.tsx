import { setRegistration, useWrite } from '@scorebook/ui-api';
import { Button } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { cancelRegistration } from './api';
import type { PlayerProps } from './own-fixtures';
import styles from './phone.module.css';

/** Before the start of a tournament that has check-in. */
export function RegistrationCard({ tournament: { id, name, entrants }, viewerId }: PlayerProps): ReactNode {
  const t = useText('phone');
  const change = useWrite((checkedIn: boolean | null) =>
    checkedIn === null ? cancelRegistration(id, viewerId) : setRegistration(id, viewerId, checkedIn),
  );
  const entrant = entrants.find((each) => each.id === viewerId);
  const stage = !entrant ? 'open' : entrant.checkedIn ? 'present' : 'listed';
  return (
    <section className={styles.seat} data-urgent aria-label={t('seat.label', { name })}>
      <div aria-live="polite">
        <p className={styles.occasion}>{name}</p>
        <h2 className={styles.opponent}>{t(`registration.${stage}.title`)}</h2>
        <p>{t(`registration.${stage}.hint`)}</p>
      </div>
      <div className={styles.actions}>
        {stage !== 'present' && (
          <Button variant="primary" size="large" disabled={change.isPending} onClick={() => change.mutate(true)}>
            {t('registration.checkIn')}
          </Button>
        )}
        <Button disabled={change.isPending} onClick={() => change.mutate(stage === 'listed' ? null : false)}>
          {t(`registration.${stage}.other`)}
        </Button>
      </div>
      <ErrorNotice error={change.error} />
    </section>
  );
}
