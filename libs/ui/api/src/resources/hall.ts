import type { JoinRequest, OwnTournaments, Tournament } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, write } from '../http/client';
import { routeKey, routeQuery } from '../queries/queries';

/** A request to join is not in the log, so no event announces it. */
const WAITING_POLL_MS = 3000;

export function useJoinRequests(): UseQueryResult<JoinRequest[]> {
  return useQuery({
    ...routeQuery('GET /hall/join-requests', { follows: [] }),
    select: ({ items }) => items,
    refetchInterval: WAITING_POLL_MS,
  });
}

/** The viewer is in the key, so that one member's list is never shown to the next. */
export function useOwnTournaments(viewerId: string): UseQueryResult<OwnTournaments> {
  return useQuery({
    queryKey: routeKey('GET /hall/tournaments', {}, 'of', viewerId),
    queryFn: () => read('GET /hall/tournaments'),
    meta: { follows: ['tournament'] },
  });
}

export function setRegistration(id: string, player: string, checkedIn: boolean): Promise<Tournament> {
  return write('PUT /tournaments/{id}/registrations/{player}', { path: { id, player }, body: { checkedIn } });
}

export function closeRequest(id: string, number: number): Promise<Tournament> {
  return write('DELETE /tournaments/{id}/requests/{number}', { path: { id, number } });
}
