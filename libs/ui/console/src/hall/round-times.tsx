import type { RoundTimes, Tournament } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { Button, Field } from '@scorebook/ui-kit';
import { FormDialog } from '@scorebook/ui-page';
import { localDateTime, minutesAfter, minutesBetween, useFormats } from '@scorebook/ui-text';
import { Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

/** Announces the current round's start and end, to the phones and the wall. */
export function RoundTimesButton({
  tournament: { id, published: round, revisions },
}: {
  tournament: Tournament;
}): ReactNode {
  const t = useText('consoleHall');
  const formats = useFormats();
  const [openedAt, setOpenedAt] = useState<number>();
  const save = useWrite(
    (times: RoundTimes) =>
      writeMinimal('PUT /tournaments/{id}/rounds/{round}/times', { path: { id, round }, body: times }),
    () => setOpenedAt(undefined),
  );
  const { startsAt = null, endsAt = null } = revisions.find((each) => each.round === round) ?? {};
  const timed = revisions.findLast((each) => each.endsAt !== null);
  const usualMinutes = timed?.startsAt && timed.endsAt ? minutesBetween(timed.startsAt, timed.endsAt) : undefined;

  function submit(field: (name: string) => string): void {
    const start = field('start') ? new Date(field('start')).toISOString() : null;
    save.mutate({
      startsAt: start,
      endsAt: start && field('minutes') ? minutesAfter(start, Number(field('minutes'))) : null,
    });
  }

  return (
    <>
      <Button size="small" onClick={() => setOpenedAt(Date.now())}>
        <Clock />
        {startsAt
          ? t(endsAt ? 'times.both' : 'times.start', {
              start: formats.time(startsAt),
              end: endsAt ? formats.time(endsAt) : '',
            })
          : t('times.set')}
      </Button>
      {openedAt && (
        <FormDialog
          title={t('times.title', { round })}
          status={save}
          submitLabel={t('times.submit')}
          onSubmit={submit}
          onCancel={() => setOpenedAt(undefined)}
        >
          <Field label={t('times.startLabel')} hint={t('times.startHint')}>
            <input
              type="datetime-local"
              name="start"
              max="9999-01-01T00:00"
              defaultValue={localDateTime(startsAt ?? minutesAfter(openedAt, 2))}
            />
          </Field>
          <Field label={t('times.minutes')} hint={t('times.minutesHint')}>
            <input type="number" name="minutes" inputMode="numeric" min={1} max={1440} defaultValue={usualMinutes} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
