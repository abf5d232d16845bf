import type {
  AuditEntry,
  AuditFilter,
  AuditPage,
  LoggedEvent,
  MatchAudit,
  MatchDice,
  RollCounts,
} from '@scorebook/contracts';
import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery } from '../http/query-string';
import { matchKey, matchPath } from './matches';

const PAGE = 50;

/** Under `matches`, which the events of every match and tournament refresh. */
export function useTrail(filter: AuditFilter): UseInfiniteQueryResult<AuditEntry[]> {
  return useInfiniteQuery({
    queryKey: ['matches', 'audit', filter],
    queryFn: ({ pageParam }) => read<AuditPage>(withQuery('audit', { ...filter, limit: PAGE, after: pageParam })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function useLoggedEvent(position: number): UseQueryResult<LoggedEvent> {
  return useQuery({ queryKey: ['event', position], queryFn: () => read<LoggedEvent>(`audit/${position}`) });
}

export function useMatchAudit(id: string, game: number): UseQueryResult<MatchAudit> {
  return useQuery({
    queryKey: [...matchKey(id), 'audit', game],
    queryFn: () => read<MatchAudit>(withQuery(`${matchPath(id)}/audit`, { game })),
    placeholderData: keepPreviousData,
  });
}

export function useMatchDice(id: string): UseQueryResult<MatchDice> {
  return useQuery({ queryKey: [...matchKey(id), 'dice'], queryFn: () => read<MatchDice>(`${matchPath(id)}/dice`) });
}

export function useRollCounts(player?: string): UseQueryResult<RollCounts> {
  return useQuery({
    queryKey: ['player', 'dice', player],
    queryFn: () => read<RollCounts>(withQuery('dice', { player })),
  });
}
