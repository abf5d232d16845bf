import type { Absence, Entrant } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { numbersTo } from '@scorebook/ui-fixtures';
import { phoneStyles } from '@scorebook/ui-formats';
import { Button, Field, Notice, Row } from '@scorebook/ui-kit';
import { ErrorNotice, FormDialog } from '@scorebook/ui-page';
import { CalendarOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { setAbsence } from './api';
import type { PlayerProps } from './own-fixtures';

const ROUNDS_AHEAD = 8;

/** A player excuses themself from the next round with one tap, or from a later one. */
export function Excuses({ tournament, entrant }: Pick<PlayerProps, 'tournament'> & { entrant: Entrant }): ReactNode {
  const t = useText('phone');
  const { id, published, rules } = tournament;
  const [choosing, setChoosing] = useState(false);
  const save = useWrite(
    ([round, absence]: [number, Absence | null]) => setAbsence(id, entrant.id, round, absence),
    () => setChoosing(false),
  );
  const coming = numbersTo(rules.rounds).slice(published);
  const kindIn = (round: number): Absence => entrant.absences?.[round] ?? 'unexcused';
  const free = coming.slice(0, ROUNDS_AHEAD).filter((round) => kindIn(round) === 'unexcused');
  const next = free.find((round) => round === published + 1);

  return (
    <>
      {coming
        .filter((round) => kindIn(round) !== 'unexcused')
        .map((round) => (
          <Notice key={round} tone="success">
            <Row justify="between">
              {t('excuse.given', { round, absence: kindIn(round) })}
              {kindIn(round) === 'excused' && (
                <Button size="small" disabled={save.isPending} onClick={() => save.mutate([round, null])}>
                  {t('excuse.takeBack')}
                </Button>
              )}
            </Row>
          </Notice>
        ))}
      <div className={phoneStyles.actions}>
        {next && (
          <Button disabled={save.isPending} onClick={() => save.mutate([next, 'excused'])}>
            <CalendarOff />
            {t('excuse.next', { round: next })}
          </Button>
        )}
        {free.some((round) => round !== next) && (
          <Button variant="quiet" onClick={() => setChoosing(true)}>
            {t('excuse.later')}
          </Button>
        )}
      </div>
      {choosing ? (
        <FormDialog
          title={t('excuse.later')}
          status={save}
          submitLabel={t('excuse.send')}
          onSubmit={(field) => save.mutate([Number(field('round')), 'excused'])}
          onCancel={() => setChoosing(false)}
        >
          <Field label={t('bye.round')}>
            <select name="round">
              {free
                .filter((round) => round !== next)
                .map((round) => (
                  <option key={round} value={round}>
                    {t('round', { round })}
                  </option>
                ))}
            </select>
          </Field>
        </FormDialog>
      ) : (
        <ErrorNotice error={save.error} />
      )}
    </>
  );
}
