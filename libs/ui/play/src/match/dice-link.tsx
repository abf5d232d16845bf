import type { Match } from '@scorebook/contracts';
import { LinkButton } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function DiceLink({ match }: { match: Match }): ReactNode {
  const t = useText('match');
  // Chess and draughts have a seed too, where an opening is drawn by lot.
  if (!match.dice || !match.steps.some(({ params }) => 'dice' in params)) return null;
  return (
    <LinkButton href={withQuery(routes.dice, { id: match.id })}>
      <Dices />
      {t('checkDice')}
    </LinkButton>
  );
}
