import type { WaitingResult } from '@scorebook/contracts';
import { hasRole, routeQuery, useSession, type Topic } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** An arbiter is shown other people's too. */
export function useWaitingResults(): UseQueryResult<WaitingResult[]> {
  const { viewer } = useSession();
  const follows: Topic[] = [hasRole(viewer, 'arbiter') ? 'match' : `player:${viewer?.id}`];
  return useQuery({ ...routeQuery('GET /results/waiting', { follows }), select: ({ items }) => items });
}
