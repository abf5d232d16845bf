import type { Page, Season, SeasonList, SeasonPlaces, SeasonSummary } from '@scorebook/contracts';
import { routeQuery, type QueryOf, type Topic } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** With nothing chosen, the overall list as it now stands. */
export type ListChoice = QueryOf<'GET /seasons/{id}/list'>;

/** A season's lists are worked out from its tournaments. */
const follows: readonly Topic[] = ['season', 'tournament'];

export function useSeasons(): UseQueryResult<Page<SeasonSummary>> {
  return useQuery(routeQuery('GET /seasons', { query: { limit: 2000 }, follows }));
}

export function useSeason(id: string): UseQueryResult<Season> {
  return useQuery(routeQuery('GET /seasons/{id}', { path: { id }, follows }));
}

export function useSeasonList(id: string, choice: ListChoice): UseQueryResult<SeasonList> {
  return useQuery(routeQuery('GET /seasons/{id}/list', { path: { id }, query: choice, follows }));
}

export function useSeasonPlaces(member: string): UseQueryResult<SeasonPlaces> {
  return useQuery(routeQuery('GET /members/{id}/seasons', { path: { id: member }, follows }));
}
