import type { Replay } from '@scorebook/contracts';
import { matchTopics, routeQuery } from '@scorebook/ui-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useReplay(id: string, game: number): UseQueryResult<Replay> {
  return useQuery({
    ...routeQuery('GET /matches/{id}/replay', { path: { id }, query: { game }, follows: matchTopics(id) }),
    placeholderData: keepPreviousData,
  });
}
