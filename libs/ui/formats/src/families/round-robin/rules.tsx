import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';

export function RoundRobinRules({ tournament }: TournamentProps): ReactNode {
  const t = useText('roundRobin');
  const { league, cycles } = tournament.rules;
  return (
    <RuleFacts tournament={tournament} description={t(league ? 'league.description' : 'description', { cycles })} />
  );
}
