import type { Match } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** That an arbiter upheld the result or annulled the match, and why. */
export function Verdict({ match: { verdict } }: { match: Match }): ReactNode {
  const t = useText('match');
  const nameOf = useNames();
  const formats = useFormats();
  if (!verdict) return null;
  const name = verdict.by ? nameOf(verdict.by) : t('verdict.club');
  return (
    <Notice tone={verdict.ownMatch ? 'warning' : 'info'}>
      <p>{t(`verdict.${verdict.type}`, { name, when: formats.dateTime(verdict.at) })}</p>
      {verdict.ownMatch && <p>{t('ruling.ownMatch')}</p>}
      {verdict.reason && <p>{t('ruling.reason', { reason: verdict.reason })}</p>}
    </Notice>
  );
}
