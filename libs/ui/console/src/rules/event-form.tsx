import type { Tournament, TournamentChange } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { openBoards } from '@scorebook/ui-fixtures';
import { Choice, NameField, Notice } from '@scorebook/ui-kit';
import { ConfirmButton, Form } from '@scorebook/ui-page';
import { ReasonField } from '@scorebook/ui-results';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { ReasonedButton } from '../steps/reasoned-button';

/** Only what the arbiter touches is sent, so a colleague's change is not undone. */
export function EventForm({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleEvent');
  const form = useText('tournamentForm');
  const fields = useText('ruleFields');
  const hint = useText('console')('reasonHint');
  const [edits, setEdits] = useState<TournamentChange>({});
  const save = useWrite(
    (change: TournamentChange) =>
      writeMinimal('PATCH /tournaments/{id}', { path: { id: tournament.id }, body: change }),
    () => setEdits({}),
  );
  const was = tournament.unrated ?? false;
  const { name = tournament.name, unrated = was } = edits;
  const rerated = unrated !== was;
  const changed = rerated || name.trim() !== tournament.name;
  return (
    <Form
      status={save}
      submitLabel={t('save')}
      doneText={changed ? undefined : t('saved')}
      incomplete={!changed}
      onSubmit={(field) => save.mutate({ ...edits, reason: field('reason').trim() || undefined })}
    >
      <NameField
        label={form('name')}
        value={name}
        onChange={({ target }) => setEdits({ ...edits, name: target.value })}
      />
      <Choice
        type="checkbox"
        label={fields('unrated.label')}
        hint={fields('unrated.hint')}
        checked={unrated}
        onChange={({ target }) => setEdits({ ...edits, unrated: target.checked })}
      />
      {rerated && (
        <>
          <Notice tone="warning">{t('rerated')}</Notice>
          <ReasonField hint={hint} />
        </>
      )}
    </Form>
  );
}

export function CancelButton({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleEvent');
  const { id, name, unrated } = tournament;
  const count = openBoards(tournament).length;
  return (
    <ReasonedButton
      danger
      label={t('cancel.label')}
      question={t('cancel.question', { name })}
      perform={(reason = '') => writeMinimal('POST /tournaments/{id}/cancellation', { path: { id }, body: { reason } })}
    >
      <p>
        {t('cancel.consequence')} {!unrated && t('cancel.stillRated')}
      </p>
      {count > 0 && <Notice tone="warning">{t('cancel.open', { count })}</Notice>}
    </ReasonedButton>
  );
}

export function ReinstateButton({ tournament: { id, name } }: { tournament: Tournament }): ReactNode {
  const t = useText('consoleEvent');
  return (
    <ConfirmButton
      harmless
      label={t('reinstate.label')}
      question={t('reinstate.question', { name })}
      consequence={t('reinstate.consequence')}
      perform={() => writeMinimal('DELETE /tournaments/{id}/cancellation', { path: { id } })}
    />
  );
}
