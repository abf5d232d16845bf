import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { RuleFacts } from '../../rules/rule-facts';
import { useText } from './messages';

export function ListedRules({ tournament }: TournamentProps): ReactNode {
  return <RuleFacts tournament={tournament} description={useText('listed')('description')} />;
}
