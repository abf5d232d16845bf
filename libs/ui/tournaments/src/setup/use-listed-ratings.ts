import type { Member } from '@scorebook/contracts';
import { fideSpeedOf, outsideRatingOf } from '@scorebook/domain';
import { routeQuery } from '@scorebook/ui-api';
import type { Plan } from '@scorebook/ui-formats';
import { useQuery } from '@tanstack/react-query';

export interface ListedRatings {
  readonly club: number | null;
  readonly outside: number | null;
}

/** What is known of a member's strength in the chosen game. */
export function useListedRatings({ kind, variant = 'standard' }: Plan['choice']): (member: Member) => ListedRatings {
  const { data } = useQuery(
    routeQuery('GET /ratings/{kind}/{variant}', {
      path: { kind, variant },
      query: { stale: 'allow' },
      follows: ['history'],
    }),
  );
  const club = new Map(data?.rows.map(({ player, rating }) => [player, Math.round(rating)]));
  return ({ id, federationDetails }) => ({
    club: club.get(id) ?? null,
    outside: federationDetails ? outsideRatingOf(federationDetails, kind, fideSpeedOf(null)) : null,
  });
}
