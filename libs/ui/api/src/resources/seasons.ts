import type { Page, PlacesByRound, Season, SeasonList, SeasonPlaces, SeasonSummary } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery } from '../http/query-string';
import { tournamentPath } from './tournaments';

/** With nothing chosen, the overall list as it now stands. */
export type ListChoice = Readonly<{ kind?: string; category?: string; revision?: string }>;

export function seasonPath(id: string): string {
  return `seasons/${encodeURIComponent(id)}`;
}

function useSeasonData<Answer>(path: string): UseQueryResult<Answer> {
  return useQuery({ queryKey: ['seasons', path], queryFn: () => read<Answer>(path) });
}

export function useSeasons(): UseQueryResult<Page<SeasonSummary>> {
  return useSeasonData('seasons?limit=2000');
}

export function useSeason(id: string): UseQueryResult<Season> {
  return useSeasonData(seasonPath(id));
}

export function useSeasonList(id: string, choice: ListChoice): UseQueryResult<SeasonList> {
  return useSeasonData(withQuery(`${seasonPath(id)}/list`, choice));
}

export function useSeasonPlaces(member: string): UseQueryResult<SeasonPlaces> {
  return useSeasonData(`members/${encodeURIComponent(member)}/seasons`);
}

export function usePlacesByRound(id: string): UseQueryResult<PlacesByRound> {
  const path = `${tournamentPath(id)}/places`;
  return useQuery({ queryKey: ['standings', id, path], queryFn: () => read<PlacesByRound>(path) });
}
