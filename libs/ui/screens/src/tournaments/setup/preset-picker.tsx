import { Card, Choice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../../text/use-text';
import type { PlanProps } from './plan';
import { presetOf, PRESETS, switchedTo } from './presets';
import styles from './setup.module.css';

export function PresetPicker({ plan, onChange }: PlanProps): ReactNode {
  const t = useText('tournamentForm');
  return (
    <Card title={t('preset')}>
      <div className={styles.presets} role="radiogroup" aria-label={t('preset')}>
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
