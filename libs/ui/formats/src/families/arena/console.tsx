import type { RulesChange } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { Card, Field, NumberField } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { useArenaTable } from './api';
import { useText } from './messages';
import { Status } from './status';

export function ArenaStatus({ tournament }: TournamentProps): ReactNode {
  const table = useArenaTable(tournament.id, { top: 1 }).data;
  return table && <Status table={table} />;
}

/** To make up for an outage, or to stop sooner. */
export function DurationCard({ tournament: { id, status, finishedEarly, rules } }: TournamentProps): ReactNode {
  const t = useText('arena');
  const common = useText('common');
  const save = useWrite((body: RulesChange) => writeMinimal('PATCH /tournaments/{id}/rules', { path: { id }, body }));
  if (status !== 'running' || finishedEarly) return null;
  return (
    <Card title={t('minutes.name')}>
      <Form
        status={save}
        submitLabel={common('save')}
        doneText={common('saved')}
        onSubmit={(field) => save.mutate({ minutes: Number(field('minutes')), announcement: field('announcement') })}
      >
        <NumberField
          key={rules.minutes}
          required
          name="minutes"
          label={t('minutes.field')}
          hint={t('minutes.hint')}
          min={1}
          defaultValue={rules.minutes}
        />
        <Field label={t('minutes.announcement')} hint={t('minutes.announcementHint')}>
          <input required name="announcement" />
        </Field>
      </Form>
    </Card>
  );
}
