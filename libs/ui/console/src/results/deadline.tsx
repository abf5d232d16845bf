import type { Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import type { Board } from '@scorebook/ui-fixtures';
import { Badge, Button, Field } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { MatchNames } from '@scorebook/ui-results';
import { useFormats } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './board-row.module.css';

interface DeadlineProps {
  tournament: Tournament;
  board: Board;
}

/** When a league match is due, and when its players mean to meet. */
export function Deadline({ tournament, board }: DeadlineProps): ReactNode {
  const t = useText('console');
  const league = useText('league');
  const formats = useFormats();
  const { deadline, overdue, appointment } = board;
  const day = deadline && formats.day(deadline);
  return (
    <>
      {appointment?.agreed && <span>{league('date.on', { time: formats.dateTime(appointment.startsAt) })}</span>}
      {day && overdue && <Badge tone="danger">{t('deadline.overdue', { day })}</Badge>}
      {day && !overdue && <span>{t('deadline.due', { day })}</span>}
      <ExtendButton tournament={tournament} board={board} inline />
    </>
  );
}

export function ExtendButton({ tournament, board, inline }: DeadlineProps & { inline?: boolean }): ReactNode {
  const t = useText('console');
  const [asking, setAsking] = useState(false);
  const { id, deadline, revision } = board;
  const extend = useWrite(
    (day: string) =>
      writeMinimal('PATCH /tournaments/{id}/fixtures/{fixture}', {
        path: { id: tournament.id, fixture: id },
        body: { deadline: day, revision },
      }),
    () => setAsking(false),
  );
  const label = t(deadline ? 'deadline.extend' : 'deadline.set');
  return (
    <>
      {inline ? (
        <button type="button" className={styles.action} onClick={() => setAsking(true)}>
          {label}
        </button>
      ) : (
        <Button size="small" onClick={() => setAsking(true)}>
          {label}
        </Button>
      )}
      {asking && (
        <FormDialog
          title={t('deadline.title')}
          status={extend}
          submitLabel={t('deadline.submit')}
          onSubmit={(field) => extend.mutate(field('deadline'))}
          onCancel={() => setAsking(false)}
        >
          <MatchNames tournament={tournament} ids={[id]} />
          <Field label={t('deadline.label')} hint={t('deadline.hint')}>
            <input type="date" name="deadline" required defaultValue={deadline ?? ''} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
