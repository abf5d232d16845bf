import type {
  Leaderboard,
  MatchRatings,
  MemberRatings,
  PlayerResults,
  PlayerResultsQuery,
  RatingHistory,
  RatingLists,
  RatingPool,
} from '@scorebook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery, type Query } from '../http/query-string';
import { matchPath } from './matches';

export function poolPath({ kind, variant }: RatingPool): string {
  return `ratings/${kind}/${variant}`;
}

function memberPath(id: string): string {
  return `members/${encodeURIComponent(id)}`;
}

/** Under the club table's key, since whatever changes that may change a rating. */
function useTableQuery<Answer>(path: string, steady = false): UseQueryResult<Answer> {
  return useQuery<Answer>({
    queryKey: ['table', path],
    queryFn: () => read<Answer>(path),
    ...(steady && { placeholderData: keepPreviousData }),
  });
}

export function useRatingLists(): UseQueryResult<RatingLists> {
  return useTableQuery('ratings');
}

export function useLeaderboard(pool: RatingPool, filter: Query = {}): UseQueryResult<Leaderboard> {
  return useTableQuery(withQuery(poolPath(pool), filter), true);
}

export function useMemberRatings(id: string): UseQueryResult<MemberRatings> {
  return useTableQuery(`${memberPath(id)}/ratings`);
}

export function useRatingHistory(id: string, pool: RatingPool): UseQueryResult<RatingHistory> {
  return useTableQuery(`${memberPath(id)}/${poolPath(pool)}`);
}

export function usePlayerResults(id: string, filter: PlayerResultsQuery): UseQueryResult<PlayerResults> {
  return useTableQuery(withQuery(`${memberPath(id)}/results`, filter), true);
}

export function useMatchRatings(id: string): UseQueryResult<MatchRatings> {
  return useTableQuery(`${matchPath(id)}/ratings`);
}
