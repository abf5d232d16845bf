import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';

export function GroupsRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('groupsKnockout');
  const words = useText('tournamentRules');
  const fixtures = useText('fixtures');
  const { rules, rounds, stages } = tournament;
  const groupRounds = stages[0]?.rounds.last ?? 0;
  const count = stages[0]?.groups.length || rules.groups;
  return (
    <RuleFacts
      tournament={tournament}
      description={t('description')}
      afterDescription={[
        [t('groups'), count ? t('groupsRule', { count }) : t('groupsToSuit')],
        rules.advance !== undefined && [t('advance.name'), t('advance.rule', { count: rules.advance })],
      ]}
      afterDraw={[
        [t('dealing'), t(rules.rowLots ? 'rowLots.rule' : 'snake.rule')],
        rules.thirdPlace && [words('names.thirdPlace'), words('thirdPlace')],
      ]}
      roundName={(round) =>
        round <= groupRounds ? t('groupMatches') : fixtures('rounds.main', { round, remaining: rounds - round })
      }
    />
  );
}
