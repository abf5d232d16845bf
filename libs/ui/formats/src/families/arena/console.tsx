import type { RulesChange } from '@scorebook/contracts';
import { useSession, useWrite, writeMinimal } from '@scorebook/ui-api';
import { Card, Field, NumberField } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { PlayerProps, TournamentProps } from '../../core/format-ui';
import { useArenaTable, useOwnArena } from './api';
import { useText } from './messages';
import { Status } from './status';
import { useGoToBoard } from './use-go-to-board';

export function ArenaStatus({ tournament }: TournamentProps): ReactNode {
  const table = useArenaTable(tournament.id, { top: 1 }).data;
  const { viewer } = useSession();
  return (
    <>
      {table && <Status table={table} />}
      {viewer && <ToOwnBoard tournament={tournament} viewerId={viewer.id} />}
    </>
  );
}

/** Arbiters often play, and would miss their game while they watch the console. */
function ToOwnBoard({ tournament, viewerId }: PlayerProps): ReactNode {
  useGoToBoard(useOwnArena(tournament.id, viewerId).data?.row?.matchId);
  return null;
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
