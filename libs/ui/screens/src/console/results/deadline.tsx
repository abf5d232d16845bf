import type { Tournament } from '@scorebook/contracts';
import { Badge, Field } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { write } from '../../api/http';
import { fixturePath } from '../../api/tournaments';
import { useWrite } from '../../api/use-write';
import { FormDialog } from '../../parts/form';
import { useText } from '../../text/use-text';
import { MatchNames } from '../../tournaments/result/match-names';
import { useDay } from '../../tournaments/use-day';
import type { Board } from '../format';
import styles from './board-row.module.css';

/** When a league match is due, and the way to extend that. */
export function Deadline({ tournament, board }: { tournament: Tournament; board: Board }): ReactNode {
  const t = useText('console');
  const dayText = useDay();
  const [asking, setAsking] = useState(false);
  const { id, deadline, overdue, revision } = board;
  const extend = useWrite(
    (day: string) => write('PATCH', fixturePath(tournament.id, id), { deadline: day, revision }),
    () => setAsking(false),
  );
  const day = deadline && dayText(deadline);
  return (
    <>
      {day && overdue && <Badge tone="danger">{t('deadline.overdue', { day })}</Badge>}
      {day && !overdue && <span>{t('deadline.due', { day })}</span>}
      <button type="button" className={styles.action} onClick={() => setAsking(true)}>
        {t(day ? 'deadline.extend' : 'deadline.set')}
      </button>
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
