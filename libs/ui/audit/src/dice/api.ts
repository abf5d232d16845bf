import type { MatchDice, RollCounts } from '@scorebook/contracts';
import { matchTopics, routeQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useMatchDice(id: string): UseQueryResult<MatchDice> {
  return useQuery(routeQuery('GET /matches/{id}/dice', { path: { id }, follows: matchTopics(id) }));
}

export function useRollCounts(player?: string): UseQueryResult<RollCounts> {
  return useQuery(routeQuery('GET /dice', { query: { player }, follows: ['match', 'season'] }));
}
