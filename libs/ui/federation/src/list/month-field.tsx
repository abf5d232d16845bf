import { SelectField } from '@scorebook/ui-kit';
import { useFormats } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

const MONTHS_OFFERED = 48;

interface MonthFieldProps {
  value: string | undefined;
  onChange: (month: string | undefined) => void;
}

/** A list of months, since Firefox and Safari have no month input. */
export function MonthField({ value, onChange }: MonthFieldProps): ReactNode {
  const t = useText('federation');
  const formats = useFormats();
  const [now] = useState(() => new Date());
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth() + 1 - back)).toISOString().slice(0, 7),
  );
  return (
    <SelectField
      label={t('list.month')}
      hint={t('list.monthHint')}
      unset={t('choose')}
      values={months}
      nameOf={formats.day}
      {...{ value, onChange }}
    />
  );
}
