import type { Entrant, EntryChange, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Dialog, NumberField, numberOf, Segmented, Stack } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { AbsenceFields } from './absence-fields';
import { ByeFields } from './bye-fields';
import { StatusForm } from './status-form';

export interface PlayerProps {
  tournament: Tournament;
  entrant: Entrant;
  onClose: () => void;
}

const PARTS = { status: StatusForm, byes: ByeFields, absences: AbsenceFields, details: DetailsForm };

export function PlayerDialog(props: PlayerProps): ReactNode {
  const { tournament, entrant, onClose } = props;
  const t = useText('consolePlayers');
  const common = useText('common');
  const name = useEntrants(tournament).name(entrant.id);
  const { paired, absences } = tournament.traits;
  const applies = { status: tournament.status !== 'draft', byes: paired && !absences, absences, details: true };
  const parts = (['status', 'byes', 'absences', 'details'] as const).filter((each) => applies[each]);
  const [part, setPart] = useState(parts[0] ?? 'details');
  const Part = PARTS[part];
  return (
    <Dialog open title={name} closeLabel={common('close')} onClose={onClose}>
      <Stack>
        {parts.length > 1 && (
          <Segmented
            label={t('manage')}
            value={part}
            options={parts.map((value) => ({ value, label: t(`parts.${value}`) }))}
            onChange={setPart}
          />
        )}
        <Part {...props} />
      </Stack>
    </Dialog>
  );
}

function DetailsForm({ tournament, entrant, onClose }: PlayerProps): ReactNode {
  const t = useText('consolePlayers');
  const common = useText('common');
  const save = useWrite(
    (change: EntryChange) =>
      writeMinimal('PATCH /tournaments/{id}/entries/{player}', {
        path: { id: tournament.id, player: entrant.id },
        body: change,
      }),
    onClose,
  );
  return (
    <Form
      status={save}
      submitLabel={common('save')}
      onCancel={onClose}
      onSubmit={(field) => save.mutate({ rating: numberOf(field('rating')), table: numberOf(field('table')) })}
    >
      <NumberField
        name="rating"
        label={t('rating')}
        hint={t('ratingHint')}
        min={1}
        max={9999}
        defaultValue={entrant.rating ?? ''}
      />
      {!tournament.boards && (
        <NumberField
          name="table"
          label={t('table')}
          hint={t('tableHint')}
          min={1}
          max={tournament.rules.tables ?? LIMITS.tournamentPlayers}
          defaultValue={entrant.table ?? ''}
        />
      )}
    </Form>
  );
}
