import type { ClubTable, Leaderboard, RatingLists, RatingPool } from '@scorebook/contracts';
import { ALL_PLAY, routeQuery, whileUpdating, type QueryOf } from '@scorebook/ui-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

export type LeaderboardFilter = QueryOf<'GET /ratings/{kind}/{variant}'>;

export function useRatingLists(): UseQueryResult<RatingLists> {
  return useQuery(routeQuery('GET /ratings', { follows: ALL_PLAY }));
}

export function useLeaderboard(
  { kind, variant, speed }: RatingPool,
  filter: LeaderboardFilter,
): UseQueryResult<Leaderboard> {
  return useQuery({
    ...routeQuery('GET /ratings/{kind}/{variant}', {
      path: { kind, variant },
      query: { ...filter, speed },
      follows: ALL_PLAY,
    }),
    placeholderData: keepPreviousData,
    refetchInterval: whileUpdating,
  });
}

export function useClubTable(kind?: string): UseQueryResult<ClubTable> {
  return useQuery(routeQuery('GET /table', { query: { kind }, follows: ALL_PLAY }));
}
