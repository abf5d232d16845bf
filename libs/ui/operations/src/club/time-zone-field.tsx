import { Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Safari 15.0 cannot list the time zones, and then offers its own. */
function timeZones(chosen: string): string[] {
  const all = 'supportedValuesOf' in Intl ? Intl.supportedValuesOf('timeZone') : [];
  return [...new Set([...all, 'UTC', Intl.DateTimeFormat().resolvedOptions().timeZone, chosen])].filter(Boolean).sort();
}

export function TimeZoneField({ chosen }: { chosen: string }): ReactNode {
  const t = useText('club');
  return (
    <Field label={t('timeZone')} hint={t('timeZoneHint')}>
      <select name="timeZone" defaultValue={chosen}>
        <option value="">{t('ownTimeZone')}</option>
        {timeZones(chosen).map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll('_', ' ')}
          </option>
        ))}
      </select>
    </Field>
  );
}
