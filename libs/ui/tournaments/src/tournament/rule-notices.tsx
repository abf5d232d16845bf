import type { Tournament } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const OPEN_RULES = [
  'rounds',
  'tiebreaks',
  'tieRule',
  'forbidden',
  'byeLimit',
  'tables',
  'deadline',
  'rematchGap',
] as const;

/** What the arbiter changed after the rules were announced, the latest first. */
export function RuleNotices({ notices }: Pick<Tournament, 'notices'>): ReactNode {
  const t = useText('ruleNotices');
  const format = useFormatter();
  return notices.toReversed().map(({ at, changed, reason, announcement }, index) => (
    <Notice key={index} tone="warning">
      <b>
        {t('notice', {
          when: format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' }),
          rules: format.list(OPEN_RULES.filter((rule) => changed.includes(rule)).map((rule) => t(`changed.${rule}`))),
        })}
      </b>
      {announcement && <p>{announcement}</p>}
      {reason && <p>{t('reason', { reason })}</p>}
    </Notice>
  ));
}
