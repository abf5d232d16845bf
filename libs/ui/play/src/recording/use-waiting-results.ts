import type { WaitingResult } from '@scorebook/contracts';
import { ALL_PLAY, routeQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useWaitingResults(): UseQueryResult<WaitingResult[]> {
  return useQuery({ ...routeQuery('GET /results/waiting', { follows: ALL_PLAY }), select: ({ items }) => items });
}
