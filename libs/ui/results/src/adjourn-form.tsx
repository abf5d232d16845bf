import type { FixtureChange } from '@scorebook/contracts';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import type { RulingFormProps } from './ruling-fields';
import { NO_SCORE, ScoreFields, scoreOf } from './score-fields';

/** Adjourns an open match, or resumes an adjourned one. */
export function AdjournForm(form: RulingFormProps): ReactNode {
  const { path, tournament, fixture, onClose } = form;
  const t = useText('result');
  const [score, setScore] = useState(NO_SCORE);
  const save = useWrite(
    (change: FixtureChange) => writeMinimal('PATCH /tournaments/{id}/fixtures/{fixture}', { path, body: change }),
    onClose,
  );
  const step = fixture.adjourned ? 'resume' : 'adjourn';
  return (
    <Form
      status={save}
      submitLabel={t(`${step}.submit`)}
      onCancel={onClose}
      onSubmit={() => save.mutate({ adjourned: !fixture.adjourned, score: scoreOf(score), revision: fixture.revision })}
    >
      <p>{t(`${step}.consequence`, { paired: String(tournament.traits.paired) })}</p>
      {!fixture.adjourned && fixture.length > 1 && (
        <ScoreFields form={form} label={t('adjourn.score')} value={score} onChange={setScore} />
      )}
    </Form>
  );
}
