import type { MatchRatings, MatchRatingsQuery } from '@scorebook/contracts';
import { ALL_PLAY, routeQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useMatchRatings(id: string, query: MatchRatingsQuery = {}): UseQueryResult<MatchRatings> {
  return useQuery(routeQuery('GET /matches/{id}/ratings', { path: { id }, query, follows: ALL_PLAY }));
}
