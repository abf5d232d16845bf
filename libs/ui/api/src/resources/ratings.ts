import type { MemberRatings } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';

/** A `refetchInterval`. No event marks the end of rating again, so a page that shows the last list keeps asking. */
export function whileUpdating({ state }: { state: { data?: { updating: boolean } } }): number | false {
  return state.data?.updating ? 1000 : false;
}

/** Someone else's result changes a rating only by changing the past. */
export function useMemberRatings(id: string): UseQueryResult<MemberRatings> {
  return useQuery({
    ...routeQuery('GET /members/{id}/ratings', {
      path: { id },
      query: { stale: 'allow' },
      follows: [`player:${id}`, 'history'],
    }),
    refetchInterval: whileUpdating,
  });
}
