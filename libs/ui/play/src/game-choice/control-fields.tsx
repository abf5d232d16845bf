import type { TimeControl } from '@scorebook/contracts';
import { Field, Muted, Pair, Segmented } from '@scorebook/ui-kit';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useText } from '../messages';

interface ControlProps<Type extends TimeControl['type']> {
  value: Extract<TimeControl, { type: Type }>;
  onChange: (value: TimeControl) => void;
}

const PRESETS = (
  [
    [1, 0],
    [3, 2],
    [5, 0],
    [5, 3],
    [10, 5],
    [15, 10],
    [30, 20],
  ] as const
).map(([minutes, increment]) => ({ minutes, increment, id: `${minutes}+${increment}` }));
const CUSTOM = 'custom';
const DAYS = [1, 2, 3, 5, 7, 14];
const MINUTES = { min: 0.25, max: 24 * 60, step: 'any', inputMode: 'decimal', scale: 60 } as const;
const SECONDS = { min: 0, max: 600, inputMode: 'numeric', scale: 1 } as const;

interface TimeFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  seconds: number | undefined;
  /** Seconds to the unit that is typed. */
  scale: number;
  onChange: (seconds: number | undefined) => void;
}

/** Keeps what was typed, so that "1." is not tidied away on the road to "1.5". */
function TimeField({ label, seconds, scale, onChange, ...input }: TimeFieldProps): ReactNode {
  return (
    <Field label={label}>
      <input
        type="number"
        defaultValue={seconds === undefined ? '' : seconds / scale}
        onChange={({ target }) => onChange(target.value === '' ? undefined : Math.round(target.valueAsNumber * scale))}
        {...input}
      />
    </Field>
  );
}

export function IncrementFields({ value, onChange }: ControlProps<'increment'>): ReactNode {
  const t = useText('clock');
  const timeControl = useText('timeControl');
  const preset = PRESETS.find(
    ({ minutes, increment }) => minutes * 60 === value.seconds && increment === (value.increment ?? 0),
  );
  const [custom, setCustom] = useState(!preset);

  function choose(id: string): void {
    const chosen = PRESETS.find((each) => each.id === id);
    setCustom(!chosen);
    if (chosen) onChange({ type: 'increment', seconds: chosen.minutes * 60, increment: chosen.increment });
  }

  return (
    <>
      <Segmented
        columns={4}
        label={t('presets')}
        value={custom || !preset ? CUSTOM : preset.id}
        options={[
          ...PRESETS.map((each) => ({ value: each.id, label: timeControl('control.increment', each) })),
          { value: CUSTOM, label: t('custom') },
        ]}
        onChange={choose}
      />
      {custom && (
        <Pair>
          <TimeField
            required
            {...MINUTES}
            label={t('minutes')}
            seconds={value.seconds}
            onChange={(seconds) => seconds && onChange({ ...value, seconds })}
          />
          <TimeField
            {...SECONDS}
            label={t('increment')}
            seconds={value.increment}
            onChange={(increment) => onChange({ ...value, increment })}
          />
        </Pair>
      )}
    </>
  );
}

export function DelayFields({ value, onChange }: ControlProps<'delay'>): ReactNode {
  const t = useText('clock');
  return (
    <>
      <Pair>
        <TimeField
          {...MINUTES}
          label={t('reserve')}
          placeholder={t('usual')}
          seconds={value.seconds}
          onChange={(seconds) => onChange({ ...value, seconds })}
        />
        <TimeField
          {...SECONDS}
          label={t('delay')}
          placeholder={t('usual')}
          seconds={value.delay}
          onChange={(delay) => onChange({ ...value, delay })}
        />
      </Pair>
      <Muted>{t('usualHint')}</Muted>
    </>
  );
}

export function DaysFields({ value, onChange }: ControlProps<'days'>): ReactNode {
  const t = useText('clock');
  const timeControl = useText('timeControl');
  // A draft made through the API may have a number that is not among the usual ones.
  const choices = [...new Set([...DAYS, value.days])].sort((a, b) => a - b);
  return (
    <Segmented
      columns={3}
      label={t('daysPerMove')}
      value={String(value.days)}
      options={choices.map((days) => ({ value: String(days), label: timeControl('duration.days', { count: days }) }))}
      onChange={(days) => onChange({ type: 'days', days: Number(days) })}
    />
  );
}
