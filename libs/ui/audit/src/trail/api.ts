import type { AuditEntry, AuditFilter, LoggedEvent, MatchAudit } from '@scorebook/contracts';
import { ALL_PLAY, matchTopics, routeQuery, usePages } from '@scorebook/ui-api';
import { keepPreviousData, useQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';

const PAGE = 50;

export function useTrail(filter: AuditFilter): UseInfiniteQueryResult<AuditEntry[]> {
  return usePages('GET /audit', { query: { ...filter, limit: PAGE }, follows: [...ALL_PLAY, 'member'] });
}

export function useLoggedEvent(position: number): UseQueryResult<LoggedEvent> {
  return useQuery(routeQuery('GET /audit/{position}', { path: { position }, follows: [] }));
}

export function useMatchAudit(id: string, game: number): UseQueryResult<MatchAudit> {
  return useQuery({
    ...routeQuery('GET /matches/{id}/audit', { path: { id }, query: { game }, follows: matchTopics(id) }),
    placeholderData: keepPreviousData,
  });
}
