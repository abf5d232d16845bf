import type { RulesChange, Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { hasRule, OneOf, TiebreakPicker } from '@scorebook/ui-formats';
import { Choice, Field, FieldGroup, Notice, NumberField } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useRulesChange } from './use-rules-change';

type Edits = Pick<RulesChange, 'tiebreaks' | 'tieRule' | 'primaryScore'> & { rounds?: string };

/** The rules that decide places. Only what the arbiter touches is sent, so a colleague's change is not undone. */
export function PlacingForm({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const result = useText('result');
  const { rules, traits, status, published } = tournament;
  // After an early finish, any more rounds than were played reopen the tournament.
  const planned = tournament.finishedEarly ? published : rules.rounds;
  const [edits, setEdits] = useState<Edits>({});
  const save = useRulesChange(tournament, () => setEdits({}));
  const { tiebreaks = rules.tiebreaks, tieRule = rules.tieRule, rounds = String(planned) } = edits;
  const { primaryScore = rules.primaryScore } = edits;
  const changed =
    primaryScore !== rules.primaryScore ||
    tiebreaks.join() !== rules.tiebreaks.join() ||
    tieRule !== rules.tieRule ||
    Number(rounds) !== planned;
  const weighty = changed && status !== 'draft';

  return (
    <Form
      status={save}
      danger={weighty}
      submitLabel={t('rules.change')}
      doneText={changed ? undefined : t('rules.changed')}
      incomplete={!changed}
      onSubmit={(field) =>
        save.mutate({
          ...edits,
          rounds: edits.rounds ? Number(edits.rounds) : undefined,
          announcement: field('announcement').trim() || undefined,
        })
      }
    >
      {primaryScore && (
        <OneOf
          label={t('rules.primaryScore')}
          values={['matchPoints', 'gamePoints'] as const}
          value={primaryScore}
          nameOf={(score) => t(`rules.scores.${score}`)}
          onChange={(score) => setEdits({ ...edits, primaryScore: score })}
        />
      )}
      {hasRule(tournament, 'tiebreaks') && (
        <TiebreakPicker
          teams={tournament.boards !== undefined}
          allPlayAll={traits.allPlayAll}
          value={tiebreaks}
          onChange={(next) => setEdits({ ...edits, tiebreaks: next })}
        />
      )}
      {hasRule(tournament, 'tieRule') && (
        <FieldGroup label={t('rules.tieRule')}>
          {traits.tieRules.map((rule) => (
            <Choice
              key={rule}
              type="radio"
              name="tieRule"
              label={t(`rules.tieRules.${rule}`, { stages: tournament.stages.length })}
              checked={tieRule === rule}
              onChange={() => setEdits({ ...edits, tieRule: rule })}
            />
          ))}
        </FieldGroup>
      )}
      {traits.paired && (
        <NumberField
          required
          label={t(traits.openEnded ? 'rules.mostRounds' : 'rules.rounds')}
          min={Math.max(published, 1)}
          max={LIMITS.swissRounds}
          value={rounds}
          onChange={({ target }) => setEdits({ ...edits, rounds: target.value })}
        />
      )}
      {weighty && (
        <>
          <Notice tone="warning">{t('rules.warning')}</Notice>
          <Field label={result('announcement')} hint={result('announcementHint')}>
            <textarea name="announcement" required rows={2} maxLength={LIMITS.noteLength} />
          </Field>
        </>
      )}
    </Form>
  );
}
