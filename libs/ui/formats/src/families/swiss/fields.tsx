import { LIMITS } from '@scorebook/games-core';
import { numbersTo } from '@scorebook/ui-fixtures';
import { Choice, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { PlannedRules, SetUpProps } from '../../core/plan';
import { CountField, OneOf } from '../../fields/rule-fields';
import { useText } from './messages';

export function allowsAcceleration({ scoring }: PlannedRules): boolean {
  return scoring.win === 2 * scoring.draw && scoring.loss === 0;
}

export function SwissFields({ plan, rounds, setRules }: SetUpProps): ReactNode {
  const t = useText('swiss');
  const words = useText('tournamentRules');
  return (
    <CountField
      label={words('names.rounds')}
      max={LIMITS.swissRounds}
      placeholder={t('usualRounds', { count: rounds })}
      value={plan.rules.rounds}
      onChange={(count) => setRules({ rounds: count })}
    />
  );
}

export function AccelerationField({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('swiss');
  return (
    allowsAcceleration(rules) && (
      <Choice
        type="checkbox"
        label={t('accelerated.label')}
        hint={t('accelerated.rule')}
        checked={rules.accelerated}
        onChange={({ target }) => setRules({ accelerated: target.checked })}
      />
    )
  );
}

export function SwissShape({ players, rounds }: SetUpProps): ReactNode {
  return <Muted>{useText('swiss')('shape', { rounds, byes: players.length % 2 })}</Muted>;
}

export function LivesFields({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('lives');
  const fields = useText('ruleFields');
  return (
    <>
      <OneOf
        label={t('lives.name')}
        values={numbersTo(5)}
        value={rules.lives}
        nameOf={(count) => t('lives.option', { count })}
        onChange={(lives) => setRules({ lives })}
      />
      <CountField
        label={t('mostRounds')}
        max={LIMITS.swissRounds}
        placeholder={fields('noLimit')}
        value={rules.rounds}
        onChange={(rounds) => setRules({ rounds })}
      />
    </>
  );
}

export function LivesShape({ plan: { rules } }: SetUpProps): ReactNode {
  return <Muted>{useText('lives')('shape', { lives: rules.lives })}</Muted>;
}
