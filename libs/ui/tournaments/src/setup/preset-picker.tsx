import { presetOf, PRESETS, setupStyles, switchedTo, type PlanProps } from '@scorebook/ui-formats';
import { Card, Choice } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function PresetPicker({ plan, onChange }: PlanProps): ReactNode {
  const t = useText('tournamentForm');
  const text = useTranslations();
  return (
    <Card title={t('preset')}>
      <div className={setupStyles.presets} role="radiogroup" aria-label={t('preset')}>
        {PRESETS.map((preset) => (
          <Choice
            key={preset.id}
            type="radio"
            name="preset"
            label={<b>{text(`${preset.text}.label`)}</b>}
            hint={text(`${preset.text}.hint`)}
            checked={preset.id === presetOf(plan).id}
            onChange={() => onChange(switchedTo(preset, plan))}
          />
        ))}
      </div>
    </Card>
  );
}
