import type {
  Crosstable,
  Explanations,
  History,
  Page,
  Prizes,
  Standings,
  Tournament,
  TournamentSummary,
} from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { QueryOf } from '../http/calls';
import { write } from '../http/client';
import { routeQuery, type TypedQuery } from '../queries/queries';
import { standingsTopics, tournamentTopics } from '../queries/topics';

function newestFirst({ items }: Page<TournamentSummary>): TournamentSummary[] {
  return items.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export function useTournaments(): UseQueryResult<TournamentSummary[]> {
  return useQuery({
    ...routeQuery('GET /tournaments', { query: { limit: 2000 }, follows: ['tournament'] }),
    select: newestFirst,
  });
}

export function tournamentQuery(id: string): TypedQuery<Tournament> {
  return routeQuery('GET /tournaments/{id}', { path: { id }, follows: tournamentTopics(id) });
}

export function useTournament(id: string): UseQueryResult<Tournament> {
  return useQuery(tournamentQuery(id));
}

/** A position in the log, or a round. With neither, now. */
export type AsOf = QueryOf<'GET /tournaments/{id}/standings'>;

export function useStandings(id: string, asOf: AsOf = {}): UseQueryResult<Standings> {
  return useQuery(
    routeQuery('GET /tournaments/{id}/standings', { path: { id }, query: asOf, follows: standingsTopics(id) }),
  );
}

export function useCrosstable(id: string, asOf: AsOf = {}): UseQueryResult<Crosstable> {
  return useQuery(
    routeQuery('GET /tournaments/{id}/crosstable', { path: { id }, query: asOf, follows: standingsTopics(id) }),
  );
}

export function useExplanations(id: string, round: number): UseQueryResult<Explanations> {
  return useQuery(
    routeQuery('GET /tournaments/{id}/rounds/{round}/explanations', {
      path: { id, round },
      follows: standingsTopics(id),
    }),
  );
}

export function useHistory(id: string): UseQueryResult<History> {
  return useQuery(routeQuery('GET /tournaments/{id}/history', { path: { id }, follows: standingsTopics(id) }));
}

export function usePrizes(id: string): UseQueryResult<Prizes> {
  return useQuery(routeQuery('GET /tournaments/{id}/prizes', { path: { id }, follows: standingsTopics(id) }));
}

export function publishRound(id: string, reason?: string): Promise<Tournament> {
  return write('POST /tournaments/{id}/rounds', { path: { id }, body: { reason } });
}
