import { Field } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { localDay } from '../../hall/local-time';
import { useText } from '../../text/use-text';

export function PlayedOnField({ value, onChange }: { value: string; onChange: (day: string) => void }): ReactNode {
  const t = useText('league');
  const [today] = useState(() => localDay(Date.now()));
  return (
    <Field label={t('playedOn')} hint={t('playedOnHint')}>
      <input type="date" max={today} value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}
