import type { Tournament } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { FormatInConsole, hasRule, type CommonRule } from '@scorebook/ui-formats';
import { Card, Columns, Field, NumberField, numberOf, Stack } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { CancelButton, EventForm } from './event-form';
import { ForbiddenPairsEditor } from './forbidden-pairs';
import { PlacingForm } from './placing-form';
import { useRulesChange } from './use-rules-change';

export function RulesView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const event = useText('consoleEvent');
  const { bracket, paired, anyOrder } = tournament.traits;
  const has = (rule: CommonRule): boolean => hasRule(tournament, rule);
  const named = (
    <Card title={event('title')}>
      <EventForm tournament={tournament} />
    </Card>
  );
  if (tournament.cancelled) return named;
  return (
    <Columns>
      {!bracket && (paired || has('tiebreaks') || has('tieRule')) && (
        <Card title={t('rules.placing')}>
          <PlacingForm tournament={tournament} />
        </Card>
      )}
      <Stack gap="l">
        <FormatInConsole tournament={tournament} part="Rules" />
        {has(anyOrder ? 'deadline' : 'tables') && (anyOrder || paired || !tournament.boards) && (
          <Card title={t('rules.running')}>
            <RunningForm tournament={tournament} />
          </Card>
        )}
        {paired && (
          <Card title={t('rules.forbidden.title')}>
            <ForbiddenPairsEditor tournament={tournament} />
          </Card>
        )}
        {tournament.status !== 'draft' && named}
        {tournament.status !== 'draft' && (
          <Card title={event('cancel.title')}>
            <CancelButton tournament={tournament} />
          </Card>
        )}
      </Stack>
    </Columns>
  );
}

/** The rules that do not affect places, and so can be changed without giving a reason. */
function RunningForm({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const common = useText('common');
  const save = useRulesChange(tournament);
  const { anyOrder } = tournament.traits;
  const { tables, deadline, byeLimit } = tournament.rules;
  return (
    <Form
      status={save}
      submitLabel={common('save')}
      doneText={common('saved')}
      onSubmit={(field) =>
        save.mutate({
          ...(anyOrder ? { deadline: field('deadline') || null } : { tables: numberOf(field('tables')) }),
          byeLimit: numberOf(field('byeLimit')) ?? undefined,
        })
      }
    >
      {anyOrder ? (
        <Field label={t('rules.deadline')} hint={t('rules.deadlineHint')}>
          <input key={deadline} type="date" name="deadline" defaultValue={deadline ?? ''} />
        </Field>
      ) : (
        !tournament.boards && (
          <NumberField
            key={`tables:${tables}`}
            name="tables"
            label={t('rules.tables')}
            hint={t('rules.tablesHint')}
            min={1}
            max={LIMITS.tournamentPlayers}
            defaultValue={tables ?? ''}
          />
        )
      )}
      {tournament.traits.paired && hasRule(tournament, 'byes') && (
        <NumberField
          key={`byes:${byeLimit}`}
          required
          name="byeLimit"
          label={t('rules.byeLimit')}
          min={0}
          max={LIMITS.swissRounds}
          defaultValue={byeLimit}
        />
      )}
    </Form>
  );
}
