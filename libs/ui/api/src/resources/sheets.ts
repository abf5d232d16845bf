import type { MatchSheet, ReadingRequest, SheetReading } from '@scorebook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, write } from '../http/http';
import { matchPath } from './matches';

const RETRY_MS = 3000;

export function sheetPath(match: string): string {
  return `${matchPath(match)}/sheet`;
}

/** Not cached between visits, since the editor starts from it and the draft moves on. */
export function useMatchSheet(match: string): UseQueryResult<MatchSheet> {
  return useQuery({ queryKey: ['sheet', match], queryFn: () => read<MatchSheet>(sheetPath(match)), gcTime: 0 });
}

/** An answer with its question, since typing runs ahead of the answers. */
export interface Reading extends SheetReading {
  readonly of: ReadingRequest;
}

export async function readSheet(match: string, request: ReadingRequest): Promise<Reading> {
  return { ...(await write<SheetReading>('POST', `${sheetPath(match)}/reading`, request)), of: request };
}

/** The rules run on the server only. `version` is the match's, whose result the sheet is compared with. */
export function useReading(match: string, version: number, request: ReadingRequest): UseQueryResult<Reading> {
  return useQuery({
    queryKey: ['sheet-reading', match, version, request],
    queryFn: () => readSheet(match, request),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
    retry: false,
    gcTime: 0,
  });
}
