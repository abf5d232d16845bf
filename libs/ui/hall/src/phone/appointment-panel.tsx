import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { phoneStyles } from '@scorebook/ui-formats';
import { Button, Field, Notice } from '@scorebook/ui-kit';
import { ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { opponentOf, type GameProps } from './own-fixtures';

/** Agreeing when a league match is played. */
export function AppointmentPanel(props: GameProps): ReactNode {
  const { tournament, fixture, viewerId } = props;
  const t = useText('league');
  const formats = useFormats();
  const name = useEntrants(tournament).name(opponentOf(props) ?? '');
  const [proposing, setProposing] = useState(false);
  const propose = useWrite(
    (startsAt: string) =>
      writeMinimal('PUT /tournaments/{id}/fixtures/{fixture}/appointment', {
        path: { id: tournament.id, fixture: fixture.id },
        body: { startsAt },
      }),
    () => setProposing(false),
  );
  const { appointment, deadline } = fixture;
  const stage = appointment?.agreed ? 'agreed' : appointment?.proposedBy === viewerId ? 'proposed' : 'offered';
  return (
    <>
      {appointment && (
        <Notice tone={appointment.agreed ? 'success' : 'info'}>
          {t(`date.${stage}`, { name, time: formats.dateTime(appointment.startsAt) })}
        </Notice>
      )}
      <div className={phoneStyles.actions}>
        {appointment && stage === 'offered' && (
          <Button variant="primary" disabled={propose.isPending} onClick={() => propose.mutate(appointment.startsAt)}>
            {t('date.accept')}
          </Button>
        )}
        <Button onClick={() => setProposing(true)}>{t(appointment ? 'date.another' : 'date.propose')}</Button>
      </div>
      {proposing ? (
        <FormDialog
          title={t('date.title', { name })}
          status={propose}
          submitLabel={t('date.send')}
          onSubmit={(field) => propose.mutate(new Date(field('time')).toISOString())}
          onCancel={() => {
            setProposing(false);
            propose.reset();
          }}
        >
          <Field label={t('date.label')} hint={deadline && t('due', { day: formats.day(deadline) })}>
            <input type="datetime-local" name="time" required max="9999-12-31T23:59" />
          </Field>
        </FormDialog>
      ) : (
        <ErrorNotice error={propose.error} />
      )}
    </>
  );
}
