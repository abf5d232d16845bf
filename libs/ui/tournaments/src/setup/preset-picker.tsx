import { presetOf, PRESETS, setupStyles, switchedTo, type PlanProps } from '@scorebook/ui-formats';
import { Button, Card, Choice } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

/** Those that suit the game, with the rest folded away. */
export function PresetPicker({ plan, onChange }: PlanProps): ReactNode {
  const t = useText('tournamentForm');
  const text = useTranslations();
  const [all, setAll] = useState(false);
  const chosen = presetOf(plan).id;
  const suited = PRESETS.filter(({ games }) => games?.includes(plan.choice.kind) ?? true);
  const others = PRESETS.filter((preset) => !suited.includes(preset));
  const fold = (
    <Button size="small" variant="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
      {t(all ? 'fewerPresets' : 'morePresets')}
    </Button>
  );
  return (
    <Card title={t('preset')} action={fold}>
      <div className={setupStyles.presets} role="radiogroup" aria-label={t('preset')}>
        {[...suited, ...others.filter(({ id }) => all || id === chosen)].map((preset) => (
          <Choice
            key={preset.id}
            type="radio"
            name="preset"
            label={<b>{text(`${preset.text}.label`)}</b>}
            hint={text(`${preset.text}.hint`)}
            checked={preset.id === chosen}
            onChange={() => onChange(switchedTo(preset, plan))}
          />
        ))}
      </div>
    </Card>
  );
}
