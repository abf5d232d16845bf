import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';

export function SwissRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('swiss');
  return (
    <RuleFacts
      tournament={tournament}
      description={t('description')}
      afterDraw={[tournament.rules.accelerated && [t('accelerated.name'), t('accelerated.rule')]]}
    />
  );
}

export function LivesRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('lives');
  return (
    <RuleFacts
      tournament={tournament}
      description={t('description')}
      afterDescription={[[t('lives.name'), t('lives.rule', { count: tournament.rules.lives })]]}
    />
  );
}
