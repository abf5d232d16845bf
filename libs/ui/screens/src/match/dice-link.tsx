import type { Match } from '@scorebook/contracts';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../parts/links';
import { routes, withQuery } from '../routes';
import { useText } from '../text/use-text';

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
