import type { ClubTable, Match, MatchSummary, Page, Replay } from '@scorebook/contracts';
import {
  keepPreviousData,
  replaceEqualDeep,
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { withQuery, type Query } from '../routes';
import { read } from './http';

export function matchPath(id: string): string {
  return `matches/${encodeURIComponent(id)}`;
}

export function matchKey(id: string): readonly string[] {
  return ['match', id];
}

/** Answers can overtake each other, and the board must never step back. */
export function newerMatch(known: unknown, arrived: unknown): unknown {
  const outdated = known !== undefined && (arrived as Match).version < (known as Match).version;
  return outdated ? known : replaceEqualDeep(known, arrived);
}

export function useMatch(id: string): UseQueryResult<Match> {
  return useQuery({ queryKey: matchKey(id), queryFn: () => read<Match>(matchPath(id)), structuralSharing: newerMatch });
}

export function useReplay(id: string, game: number): UseQueryResult<Replay> {
  return useQuery({
    queryKey: [...matchKey(id), 'replay', game],
    queryFn: () => read<Replay>(withQuery(`${matchPath(id)}/replay`, { game })),
    placeholderData: keepPreviousData,
  });
}

export function useMatches(filter: Query): UseInfiniteQueryResult<MatchSummary[]> {
  return useInfiniteQuery({
    queryKey: ['matches', filter],
    queryFn: ({ pageParam }) => read<Page<MatchSummary>>(withQuery('matches', { ...filter, after: pageParam })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function useClubTable(kind?: string): UseQueryResult<ClubTable> {
  return useQuery({ queryKey: ['table', kind], queryFn: () => read<ClubTable>(withQuery('table', { kind })) });
}
