import { Choice, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../../core/plan';
import { OneOf } from '../../fields/rule-fields';
import { useText } from './messages';

const MINUTES = [20, 30, 45, 60, 75, 90, 120, 150, 180];

export function ArenaFields({ plan, setRules }: SetUpProps): ReactNode {
  const t = useText('arena');
  return (
    <OneOf
      label={t('minutes.name')}
      values={MINUTES}
      value={plan.rules.minutes ?? 0}
      nameOf={(minutes) => t('minutes.option', { minutes })}
      onChange={(minutes) => setRules({ minutes })}
    />
  );
}

export function MoreArenaFields({ plan: { rules }, setRules }: SetUpProps): ReactNode {
  const t = useText('arena');
  return (['streaks', 'berserk'] as const).map((rule) => (
    <Choice
      key={rule}
      type="checkbox"
      label={t(`${rule}.name`)}
      hint={t(`${rule}.rule`)}
      checked={rules[rule] ?? false}
      onChange={({ target }) => setRules({ [rule]: target.checked })}
    />
  ));
}

export function ArenaShape({ plan }: SetUpProps): ReactNode {
  return <Muted>{useText('arena')('shape', { minutes: plan.rules.minutes ?? 0 })}</Muted>;
}
