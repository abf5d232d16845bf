import type { Match, Review, ReviewSource } from '@scorebook/contracts';
import { matchTopics, read, routeKey, write, type Address } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Progress is not in the log, so no live update tells of it. */
const POLL_MS: Partial<Record<Review['status'], number>> = { queued: 1500, running: 1000, 'no-engine': 15_000 };

/** The match's version is in the key, so that a review is never shown beside other moves than its own. */
export function useReview({ id, version, result }: Match, game: number, source?: ReviewSource): UseQueryResult<Review> {
  const address: Address<'GET /matches/{id}/review'> = { path: { id }, query: { game, source } };
  return useQuery({
    queryKey: routeKey('GET /matches/{id}/review', address, 'of-version', version),
    queryFn: () => read('GET /matches/{id}/review', address),
    meta: { follows: matchTopics(id) },
    enabled: result !== null,
    refetchInterval: ({ state: { data } }) => (data && POLL_MS[data.status]) ?? false,
  });
}

export function requestReview(id: string): Promise<Review> {
  return write('POST /matches/{id}/review', { path: { id } });
}
