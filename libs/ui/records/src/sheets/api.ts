import type { MatchSheet, ReadingRequest, SheetReading } from '@scorebook/contracts';
import { routeKey, routeQuery, write } from '@scorebook/ui-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

const RETRY_MS = 3000;

/** Not cached between visits, since the editor starts from it and the draft moves on. */
export function useMatchSheet(id: string): UseQueryResult<MatchSheet> {
  return useQuery({ ...routeQuery('GET /matches/{id}/sheet', { path: { id }, follows: [] }), gcTime: 0 });
}

/** An answer with its question, since typing runs ahead of the answers. */
export interface Reading extends SheetReading {
  readonly of: ReadingRequest;
}

export async function readSheet(id: string, request: ReadingRequest): Promise<Reading> {
  return { ...(await write('POST /matches/{id}/sheet/reading', { path: { id }, body: request })), of: request };
}

/** The rules run on the server only. `version` is the match's, whose result the sheet is compared with. */
export function useReading(id: string, version: number, request: ReadingRequest): UseQueryResult<Reading> {
  return useQuery({
    queryKey: routeKey('POST /matches/{id}/sheet/reading', { path: { id } }, 'with-request', version, request),
    queryFn: () => readSheet(id, request),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
    retry: false,
    gcTime: 0,
  });
}
