import { LIMITS } from '@scorebook/games-core';
import { numbersTo } from '@scorebook/ui-fixtures';
import { Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { roundsOf } from './plan';
import { CountField, OneOf, type RulesProps } from './rule-fields';

const FEW = [0, 1, 2, 3];

/** For a Swiss, with or without lives. */
export function PairedFields({ plan, setRules }: RulesProps): ReactNode {
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  const { rules } = plan;
  const lives = plan.format === 'lives';
  return (
    <>
      {lives && (
        <OneOf
          label={words('names.lives')}
          values={numbersTo(5)}
          value={rules.lives}
          nameOf={(count) => t('lives', { count })}
          onChange={(count) => setRules({ lives: count })}
        />
      )}
      <CountField
        label={lives ? t('mostRounds') : words('names.rounds')}
        max={LIMITS.swissRounds}
        placeholder={lives ? t('noLimit') : t('usualRounds', { count: roundsOf(plan) })}
        value={rules.rounds}
        onChange={(rounds) => setRules({ rounds })}
      />
    </>
  );
}

export function RoundRobinFields({ plan: { rules }, setRules }: RulesProps): ReactNode {
  const t = useText('ruleFields');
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
        <Field label={words('names.deadline')} hint={t('deadlineHint')}>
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

export function ByeFields({ plan: { rules }, setRules }: RulesProps): ReactNode {
  const t = useText('ruleFields');
  const words = useText('tournamentRules');
  return (
    <>
      <OneOf
        label={words('names.byeLimit')}
        values={FEW}
        value={rules.byeLimit}
        nameOf={(count) => t('byeLimit', { count })}
        onChange={(byeLimit) => setRules({ byeLimit })}
      />
      <OneOf
        label={words('names.lateByes')}
        values={FEW}
        value={rules.lateByes}
        nameOf={(count) => t('lateByes', { count })}
        onChange={(lateByes) => setRules({ lateByes })}
      />
    </>
  );
}
