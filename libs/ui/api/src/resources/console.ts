import type { Draft, FixtureResult, NewDraft, Pairing, Preview } from '@scorebook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, write } from '../http/http';
import { tournamentPath } from './tournaments';

export function entryPath(id: string, player: string): string {
  return `${tournamentPath(id)}/entries/${encodeURIComponent(player)}`;
}

/** Forgotten as soon as nothing shows it, so that one round's draft never stands in for the next. */
export function useDraft(id: string): UseQueryResult<Draft> {
  return useQuery({
    queryKey: ['tournament', id, 'draft'],
    queryFn: () => read<Draft>(`${tournamentPath(id)}/draft`),
    gcTime: 0,
  });
}

export function makeDraft(id: string, request: NewDraft = {}): Promise<Draft> {
  return write('POST', `${tournamentPath(id)}/draft`, request);
}

export function saveDraft(id: string, { revision }: Draft, { pairs, bye }: Pairing): Promise<Draft> {
  return write('PUT', `${tournamentPath(id)}/draft`, { pairs, bye, revision });
}

export function publishRound(id: string, reason?: string): Promise<unknown> {
  return write('POST', `${tournamentPath(id)}/rounds`, { reason });
}

/** `path` is the fixture's. It is not asked again once the result is saved, when it would say that nothing changes. */
export function usePreview(path: string, result: FixtureResult): UseQueryResult<Preview> {
  return useQuery({
    queryKey: ['preview', path, result],
    queryFn: () => write<Preview>('POST', `${path}/result/preview`, result),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
}
