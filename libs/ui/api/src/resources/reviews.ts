import type { Match, Review, ReviewSource } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, write } from '../http/http';
import { matchKey, matchPath } from './matches';

/** Progress is not in the log, so no live update tells of it. */
const POLL_MS: Partial<Record<Review['status'], number>> = { queued: 1500, running: 1000, 'no-engine': 15_000 };

/** Under the match's version, so that a review is never shown beside other moves than its own. */
export function useReview({ id, version, result }: Match, game: number, source?: ReviewSource): UseQueryResult<Review> {
  return useQuery({
    queryKey: [...matchKey(id), 'review', version, game, source],
    queryFn: () => read<Review>(`${matchPath(id)}/review?game=${game}${source ? `&source=${source}` : ''}`),
    enabled: result !== null,
    refetchInterval: ({ state: { data } }) => (data && POLL_MS[data.status]) ?? false,
  });
}

export function requestReview(id: string): Promise<Review> {
  return write('POST', `${matchPath(id)}/review`);
}
