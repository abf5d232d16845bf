import type { RulesChange } from '@scorebook/contracts';
import { fullRules } from '@scorebook/formats-keizer';
import { LIMITS } from '@scorebook/games-core';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { Card, Field } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { GapField } from './fields';
import { useText } from './messages';

export function GapForm({ tournament: { id, rules, status } }: TournamentProps): ReactNode {
  const t = useText('keizer');
  const { rematchGap: inForce } = fullRules(rules);
  const [chosen, setChosen] = useState<number>();
  const save = useWrite(
    (body: RulesChange) => writeMinimal('PATCH /tournaments/{id}/rules', { path: { id }, body }),
    () => setChosen(undefined),
  );
  const changed = chosen !== undefined && chosen !== inForce;
  return (
    <Card title={t('name')}>
      <Form
        status={save}
        submitLabel={t('rematchGap.change')}
        doneText={changed ? undefined : t('rematchGap.changed')}
        incomplete={!changed}
        onSubmit={(field) =>
          save.mutate({ rematchGap: chosen, announcement: field('announcement').trim() || undefined })
        }
      >
        <GapField value={chosen ?? inForce} onChange={setChosen} />
        {changed && status !== 'draft' && (
          <Field label={t('rematchGap.announcement')} hint={t('rematchGap.announcementHint')}>
            <textarea name="announcement" required rows={2} maxLength={LIMITS.noteLength} />
          </Field>
        )}
      </Form>
    </Card>
  );
}
