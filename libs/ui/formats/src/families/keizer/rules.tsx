import { ABSENCE_SHARES, fullRules, topValueFor } from '@scorebook/formats-keizer';
import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';
import { WITHOUT } from './without';

export function KeizerRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('keizer');
  const rules = fullRules(tournament.rules);
  const ranked = tournament.entrants.filter(({ status }) => status === 'active' || status === 'absent');
  const top = topValueFor(Math.max(ranked.length, 2), rules);
  return (
    <RuleFacts
      tournament={tournament}
      description={t('description')}
      without={WITHOUT}
      afterDraw={[
        [t('topValue.name'), t(rules.topValue ? 'topValue.fixed' : 'topValue.follows', { top })],
        [t('ownValue.name'), t(`ownValue.${rules.ownValue}`)],
        [t('revaluation.name'), t(`revaluation.${rules.revaluation}`)],
        ...ABSENCE_SHARES.map((name) => [t(name), t('share', { share: rules[name] })] as const),
        rules.excusedLimit !== undefined && [
          t('excusedLimit.name'),
          `${rules.excusedLimit}. ${t('excusedLimit.hint')}`,
        ],
        [t('lossShare.name'), t('lossShare.rule', { share: rules.lossShare })],
        [t('rematchGap.name'), t('rematchGap.rule', { count: rules.rematchGap })],
      ]}
    />
  );
}
