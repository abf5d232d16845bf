import type { ReactNode } from 'react';
import type { CommonRule, TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';

export const WITHOUT: readonly CommonRule[] = [
  'scoring',
  'tiebreaks',
  'tieRule',
  'corrections',
  'byes',
  'tables',
  'deadline',
  'checkIn',
];

export function ArenaRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('arena');
  const { minutes = 0, streaks, berserk } = tournament.rules;
  return (
    <RuleFacts
      tournament={tournament}
      description={t('description')}
      without={WITHOUT}
      afterDescription={[
        [t('minutes.name'), t('minutes.rule', { minutes })],
        [t('points.name'), t('points.rule')],
        streaks === true && [t('streaks.name'), t('streaks.rule')],
        berserk === true && [t('berserk.name'), t('berserk.rule')],
        [t('noShows.name'), t('noShows.rule')],
      ]}
    />
  );
}
