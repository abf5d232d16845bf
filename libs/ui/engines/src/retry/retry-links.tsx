import type { FinishedReview, Match } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import { useSession } from '@scorebook/ui-api';
import { LinkButton } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** A player is offered their own mistakes. Anyone else, such as a coach, is offered each side's. */
export function RetryLinks({ match, review }: { match: Match; review: FinishedReview }): ReactNode {
  const t = useText('retry');
  const { viewer } = useSession();
  const { names } = useMatchText(match);
  const own = SEATS.filter((seat) => viewer && [match.players[seat], match.partners?.[seat]?.id].includes(viewer.id));
  const { game, source, mistakes } = review;
  return (own.length > 0 && !match.oneDevice ? own : SEATS).map((seat) => {
    const count = mistakes.filter((mistake) => mistake.seat === seat).length;
    return (
      count > 0 && (
        <LinkButton key={seat} href={withQuery(routes.retry, { id: match.id, game, seat, source })}>
          <Target />
          {own.includes(seat) ? t('own', { count }) : t('others', { count, name: names[seat] })}
        </LinkButton>
      )
    );
  });
}
