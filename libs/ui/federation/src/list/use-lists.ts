import type { FideLists } from '@scorebook/contracts';
import { routeQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const POLL_MS = 1000;

/** A load leaves nothing in the log to follow, so its progress is polled. */
export function useLists(uploading = false): UseQueryResult<FideLists> {
  return useQuery({
    ...routeQuery('GET /rating-lists', { follows: [] }),
    refetchInterval: ({ state }) => (uploading || state.data?.loading ? POLL_MS : false),
  });
}
