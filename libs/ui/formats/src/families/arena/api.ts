import type { ArenaTable, ArenaTableQuery, OwnArena } from '@scorebook/contracts';
import { routeQuery, standingsTopics, viewQuery, type TypedQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function arenaTableQuery(id: string, query: ArenaTableQuery = {}): TypedQuery<ArenaTable> {
  return routeQuery('GET /tournaments/{id}/arena', { path: { id }, query, follows: standingsTopics(id) });
}

export function useArenaTable(id: string, query?: ArenaTableQuery): UseQueryResult<ArenaTable> {
  return useQuery(arenaTableQuery(id, query));
}

export function useOwnArena(id: string, viewerId: string): UseQueryResult<OwnArena> {
  return useQuery(viewQuery('GET /tournaments/{id}/arena/own', { path: { id } }, `arena:${id}`, viewerId));
}
