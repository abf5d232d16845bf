import { presetOf, PRESETS, setupStyles, switchedTo, type PlanProps } from '@scorebook/ui-formats';
import { Card, Choice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function PresetPicker({ plan, onChange }: PlanProps): ReactNode {
  const t = useText('tournamentForm');
  return (
    <Card title={t('preset')}>
      <div className={setupStyles.presets} role="radiogroup" aria-label={t('preset')}>
        {PRESETS.map((preset) => (
          <Choice
            key={preset}
            type="radio"
            name="preset"
            label={<b>{t(`presets.${preset}.label`)}</b>}
            hint={t(`presets.${preset}.hint`)}
            checked={preset === presetOf(plan)}
            onChange={() => onChange(switchedTo(preset, plan))}
          />
        ))}
      </div>
    </Card>
  );
}
