import type { Draft, NewDraft, Pairing } from '@scorebook/contracts';
import { routeQuery, tournamentTopics, writeMinimal } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Forgotten as soon as nothing shows it, so that one round's draft never stands in for the next. */
export function useDraft(id: string): UseQueryResult<Draft> {
  return useQuery({
    ...routeQuery('GET /tournaments/{id}/draft', { path: { id }, follows: tournamentTopics(id) }),
    gcTime: 0,
  });
}

export function makeDraft(id: string, request: NewDraft = {}): Promise<void> {
  return writeMinimal('POST /tournaments/{id}/draft', { path: { id }, body: request });
}

export function saveDraft(id: string, { revision }: Draft, { pairs, bye }: Pairing): Promise<void> {
  return writeMinimal('PUT /tournaments/{id}/draft', { path: { id }, body: { pairs, bye, revision } });
}
