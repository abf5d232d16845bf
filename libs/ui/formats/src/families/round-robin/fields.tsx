import { Field, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../../core/plan';
import { OneOf } from '../../fields/rule-fields';
import { useText } from './messages';

export function RoundRobinFields({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('roundRobin');
  const words = useText('tournamentRules');
  return (
    <>
      <OneOf<1 | 2>
        label={t('meetings')}
        values={[1, 2]}
        value={rules.cycles}
        nameOf={(count) => t('cycles', { count })}
        onChange={(cycles) => setRules({ cycles })}
      />
      {rules.league && (
        <Field label={words('names.deadline')} hint={t('league.deadlineHint')}>
          <input
            type="date"
            value={rules.deadline ?? ''}
            onChange={({ target }) => setRules({ deadline: target.value || null })}
          />
        </Field>
      )}
    </>
  );
}

export function RoundRobinShape({ plan: { rules }, players: { length }, rounds }: SetUpProps): ReactNode {
  const t = useText('roundRobin');
  const games = (length * (length - 1) * rules.cycles) / 2;
  return <Muted>{t(rules.league ? 'league.shape' : 'shape', { rounds, games })}</Muted>;
}
