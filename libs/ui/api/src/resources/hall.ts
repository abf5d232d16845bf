import type { JoinRequest } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { writeMinimal } from '../http/client';
import { routeQuery } from '../queries/queries';

/** A request to join is not in the log, so no event announces it. */
const WAITING_POLL_MS = 3000;

export function useJoinRequests(): UseQueryResult<JoinRequest[]> {
  return useQuery({
    ...routeQuery('GET /hall/join-requests', { follows: [] }),
    select: ({ items }) => items,
    refetchInterval: WAITING_POLL_MS,
  });
}

export function setRegistration(id: string, player: string, checkedIn: boolean): Promise<void> {
  return writeMinimal('PUT /tournaments/{id}/registrations/{player}', { path: { id, player }, body: { checkedIn } });
}

export function closeRequest(id: string, number: number): Promise<void> {
  return writeMinimal('DELETE /tournaments/{id}/requests/{number}', { path: { id, number } });
}
