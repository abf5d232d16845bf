import type {
  MatchFilter,
  MatchSummary,
  PlayerResults,
  PlayerResultsQuery,
  RatingHistory,
  RatingPool,
} from '@scorebook/contracts';
import { ALL_PLAY, routeQuery, useMatches, whileUpdating } from '@scorebook/ui-api';
import { keepPreviousData, useQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';

const PAGE_SIZE = 10;

export function useFinishedMatches(filter: MatchFilter): UseInfiniteQueryResult<MatchSummary[]> {
  return useMatches({ ...filter, phase: 'over', limit: PAGE_SIZE });
}

export function useRatingHistory(id: string, { kind, variant, speed }: RatingPool): UseQueryResult<RatingHistory> {
  return useQuery({
    ...routeQuery('GET /members/{id}/ratings/{kind}/{variant}', {
      path: { id, kind, variant },
      query: { stale: 'allow', speed },
      follows: ALL_PLAY,
    }),
    refetchInterval: whileUpdating,
  });
}

export function usePlayerResults(id: string, filter: PlayerResultsQuery): UseQueryResult<PlayerResults> {
  return useQuery({
    ...routeQuery('GET /members/{id}/results', { path: { id }, query: filter, follows: ALL_PLAY }),
    placeholderData: keepPreviousData,
  });
}
