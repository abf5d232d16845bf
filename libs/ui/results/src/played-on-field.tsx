import { Field } from '@scorebook/ui-kit';
import { localDay } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';

export function PlayedOnField({ value, onChange }: { value: string; onChange: (day: string) => void }): ReactNode {
  const t = useText('result');
  const [today] = useState(() => localDay(Date.now()));
  return (
    <Field label={t('playedOn')} hint={t('playedOnHint')}>
      <input type="date" max={today} value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}
