import type { Congress, CongressEntries, Congresses, Tournament } from '@scorebook/contracts';
import { useQueries, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';
import { standingsTopics } from '../queries/topics';
import { useHasRole } from './session';
import { tournamentQuery } from './tournaments';

/** For lists of names and dates, which no result changes. */
export function useCongresses(from?: string): UseQueryResult<Congresses> {
  return useQuery(routeQuery('GET /congresses', { query: { from }, follows: [] }));
}

/** Without an id it asks for nothing. */
export function useCongress(id: string | undefined): UseQueryResult<Congress> {
  return useQuery({
    ...routeQuery('GET /congresses/{id}', { path: { id: id ?? '' }, follows: ['tournament'] }),
    enabled: id !== undefined,
  });
}

export function useCongressEntries({ id, sections }: Congress): UseQueryResult<CongressEntries> {
  const official = useHasRole('arbiter');
  // A hall of phones need not read the list again at each result.
  const follows = sections.flatMap(({ tournament }) =>
    official || tournament.status === 'draft' ? standingsTopics(tournament.id) : [],
  );
  return useQuery(routeQuery('GET /congresses/{id}/entries', { path: { id }, follows }));
}

/** Those of its sections that have loaded, in their order. */
export function useSections(congress: Congress | undefined): Tournament[] {
  const queries = (congress?.sections ?? []).map(({ tournament }) => tournamentQuery(tournament.id));
  return useQueries({ queries }).flatMap(({ data }) => data ?? []);
}
