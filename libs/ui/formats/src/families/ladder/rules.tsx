import { ladder, termsOf, type LadderRules as OwnRules } from '@scorebook/formats-ladder';
import { useWrite, writeMinimal } from '@scorebook/ui-api';
import { Card, Field, Muted } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { hasDraws } from '@scorebook/ui-results';
import { LIMITS } from '@scorebook/games-core';
import { useState, type ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';
import { NOT_ON_LADDER } from './options';
import { TermFields, termsInUse, useTermText } from './term-fields';

export function LadderRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('ladder');
  const text = useTermText();
  const terms = termsOf(tournament.rules);
  const facts = termsInUse(terms, hasDraws(tournament)).map(
    (name) => [t(`terms.${name}.label`), text(name, terms[name])] as const,
  );
  return (
    <RuleFacts
      tournament={tournament}
      description={t('description')}
      without={NOT_ON_LADDER}
      afterDescription={[...facts, [t('expiry.label'), t('expiry.value')]]}
    />
  );
}

export function LadderRulesForm({ tournament }: TournamentProps): ReactNode {
  const t = useText('ladder');
  const common = useText('common');
  const [change, setChange] = useState<OwnRules>({});
  const rules = { ...tournament.rules, ...change };
  const save = useWrite(
    (announcement: string | undefined) =>
      writeMinimal('PATCH /tournaments/{id}/rules', {
        path: { id: tournament.id },
        body: { ...change, ...(change.onRefusal === 'loss' && { refusalDrop: 1 }), announcement },
      }),
    () => setChange({}),
  );
  return (
    <Card title={t('change.title')}>
      <Form
        status={save}
        submitLabel={common('save')}
        doneText={common('saved')}
        incomplete={Object.keys(change).length === 0}
        onSubmit={(field) => save.mutate(field('announcement').trim() || undefined)}
      >
        <Muted>{t('change.hint')}</Muted>
        <TermFields
          names={termsInUse(rules, hasDraws(tournament)).filter((name) => ladder.rules[name]?.open)}
          rules={rules}
          onChange={(more) => setChange({ ...change, ...more })}
        />
        {tournament.status !== 'draft' && Object.keys(change).length > 0 && (
          <Field label={t('change.announcement')} hint={t('change.announcementHint')}>
            <textarea name="announcement" required rows={2} maxLength={LIMITS.noteLength} />
          </Field>
        )}
      </Form>
    </Card>
  );
}
