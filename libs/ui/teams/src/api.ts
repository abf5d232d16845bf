import type { TeamRulings } from '@scorebook/contracts';
import { routeQuery, standingsTopics } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Read only where there is something to show, so that a hall's phones do not ask after each result. */
export function useRulings(id: string, enabled: boolean): UseQueryResult<TeamRulings> {
  return useQuery({
    ...routeQuery('GET /tournaments/{id}/rulings', { path: { id }, follows: standingsTopics(id) }),
    enabled,
  });
}
