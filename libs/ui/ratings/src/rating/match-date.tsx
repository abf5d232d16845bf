import type { Match, MatchDate } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { hasRole, useSession, useWrite, write } from '@scorebook/ui-api';
import { Button, Choice, Field, Muted, Row } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { CalendarDays } from 'lucide-react';
import { useFormatter } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './ratings.module.css';

function numbersTo(last: number): string[] {
  return Array.from({ length: last }, (_, index) => String(index + 1).padStart(2, '0'));
}

function DateDialog({ match, onClose }: { match: Match; onClose: () => void }): ReactNode {
  const t = useText('ratings');
  const format = useFormatter();
  const [[year = '', month = '', day = ''], setParts] = useState(match.playedOn?.split('-') ?? []);
  const save = useWrite(
    (date: MatchDate) => write('PUT /matches/{id}/date', { path: { id: match.id }, body: date }),
    onClose,
  );
  const playedOn = [year, month, month && day].filter(Boolean).join('-');
  const corrects = match.playedOn !== null && !playedOn.startsWith(match.playedOn);
  return (
    <FormDialog
      title={t('date.title')}
      status={save}
      submitLabel={t('save')}
      incomplete={year.length !== 4 || playedOn === match.playedOn}
      onCancel={onClose}
      onSubmit={(field) =>
        save.mutate({ playedOn, reason: field('reason') || undefined, wholeTournament: field('all') !== '' })
      }
    >
      <Muted>{t('date.about')}</Muted>
      <div className={styles.date}>
        <Field label={t('date.year')}>
          <input
            inputMode="numeric"
            maxLength={4}
            value={year}
            onChange={({ target }) => setParts([target.value.replace(/\D/g, ''), month, day])}
          />
        </Field>
        <Field label={t('date.month')}>
          <select value={month} onChange={({ target }) => setParts([year, target.value, target.value && day])}>
            <option value="">{t('date.open')}</option>
            {numbersTo(12).map((each) => (
              <option key={each} value={each}>
                {format.dateTime(new Date(`2000-${each}`), { month: 'long', timeZone: 'UTC' })}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t('date.day')}>
          <select disabled={!month} value={day} onChange={({ target }) => setParts([year, month, target.value])}>
            <option value="">{t('date.open')}</option>
            {numbersTo(31).map((each) => (
              <option key={each} value={each}>
                {Number(each)}
              </option>
            ))}
          </select>
        </Field>
      </div>
      {match.tournament && match.playedOn === null && <Choice type="checkbox" name="all" label={t('date.all')} />}
      {corrects && (
        <Field label={t('date.reason')}>
          <textarea name="reason" required rows={2} maxLength={LIMITS.noteLength} />
        </Field>
      )}
    </FormDialog>
  );
}

/** For officials, on a finished match that was not played online. */
export function MatchDateButton({ match }: { match: Match }): ReactNode {
  const t = useText('ratings');
  const { viewer } = useSession();
  const [open, setOpen] = useState(false);
  if (!hasRole(viewer, 'arbiter') || match.origin === 'online' || !match.result) return null;
  return (
    <Row>
      <Button size="small" variant={match.playedOn === null ? 'primary' : 'quiet'} onClick={() => setOpen(true)}>
        <CalendarDays />
        {t(match.playedOn === null ? 'date.give' : 'date.correct')}
      </Button>
      {open && <DateDialog match={match} onClose={() => setOpen(false)} />}
    </Row>
  );
}
