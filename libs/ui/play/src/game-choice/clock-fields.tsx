import type { TimeControl } from '@scorebook/contracts';
import type { GameUi } from '@scorebook/ui-boards';
import { FieldGroup, Segmented, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { DaysFields, DelayFields, IncrementFields } from './control-fields';

const OPENING_OFFERS = {
  none: null,
  increment: { type: 'increment', seconds: 600, increment: 5 },
  delay: { type: 'delay' },
  days: { type: 'days', days: 3 },
} as const;

interface ClockFieldsProps {
  usual: GameUi['usualClock'];
  tournament?: boolean;
  value: TimeControl | null;
  onChange: (value: TimeControl | null) => void;
}

export function ClockFields({ usual, tournament, value, onChange }: ClockFieldsProps): ReactNode {
  const t = useText('clock');
  const types = ['none', usual, usual === 'delay' ? 'increment' : 'delay', 'days'] as const;
  const type = value?.type ?? 'none';
  return (
    <Stack gap="s">
      <FieldGroup label={t('label')} hint={t(tournament && !value ? 'noneInTournament' : `types.${type}.hint`)}>
        <Segmented
          label={t('label')}
          value={type}
          options={types.map((each) => ({ value: each, label: t(`types.${each}.label`) }))}
          onChange={(chosen) => onChange(OPENING_OFFERS[chosen])}
        />
      </FieldGroup>
      {value?.type === 'increment' && <IncrementFields value={value} onChange={onChange} />}
      {value?.type === 'delay' && <DelayFields value={value} onChange={onChange} />}
      {value?.type === 'days' && <DaysFields value={value} onChange={onChange} />}
    </Stack>
  );
}
