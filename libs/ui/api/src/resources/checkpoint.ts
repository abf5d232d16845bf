import type { Receipt } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';
import { ALL_PLAY, matchTopics, tournamentTopics, type Topic } from '../queries/topics';

function topicsUpTo(stream: string | undefined): readonly Topic[] {
  const [category, id = ''] = stream?.split(':') ?? [];
  if (category === 'match') return matchTopics(id);
  return category === 'tournament' ? tournamentTopics(id) : ALL_PLAY;
}

/** Of the whole log, or as of the latest event of `match:ID` or `tournament:ID`. */
export function useCheckpoint(stream?: string): UseQueryResult<Receipt> {
  return useQuery(routeQuery('GET /checkpoint', { query: { stream }, follows: topicsUpTo(stream) }));
}
