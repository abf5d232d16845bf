import type {
  Crosstable,
  Edition,
  Explanations,
  History,
  Page,
  Prizes,
  Standings,
  Tournament,
  TournamentSummary,
} from '@scorebook/contracts';
import { refreshTournament, type TournamentReads } from '@scorebook/contracts/follow-tournament';
import { useQuery, type QueryClient, type UseQueryResult } from '@tanstack/react-query';
import type { QueryOf } from '../http/calls';
import { read, writeMinimal } from '../http/client';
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

function readsOf(id: string): TournamentReads {
  return {
    whole: () => read('GET /tournaments/{id}', { path: { id } }),
    outline: () => read('GET /tournaments/{id}/outline', { path: { id } }),
    entrants: () => read('GET /tournaments/{id}/entrants', { path: { id } }),
    round: (round) => read('GET /tournaments/{id}/rounds/{round}', { path: { id, round } }),
  };
}

/** It reads the whole tournament once, and from then on only the parts that change. */
export function tournamentQuery(id: string): TypedQuery<Tournament> {
  const whole = routeQuery('GET /tournaments/{id}', { path: { id }, follows: tournamentTopics(id) });
  return { ...whole, queryFn: ({ client }) => refreshTournament(client.getQueryData(whole.queryKey), readsOf(id)) };
}

/** For a writer that has to see its own change. A failure is the caller's, and leaves the page as it is. */
export async function showTournament(client: QueryClient, id: string): Promise<Tournament> {
  const { queryKey } = tournamentQuery(id);
  const known = client.getQueryData(queryKey);
  const tournament = await refreshTournament(known, readsOf(id));
  const raced = client.getQueryData(queryKey) !== known || client.isFetching({ queryKey }) > 0;
  // The page's own read may be older than the write, or newer than this one. So it is dropped, and made again.
  await client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, tournament);
  if (raced) void client.invalidateQueries({ queryKey });
  return tournament;
}

export function useTournament(id: string): UseQueryResult<Tournament> {
  return useQuery(tournamentQuery(id));
}

/** A position in the log, or a round. With neither, now. */
export type AsOf = QueryOf<'GET /tournaments/{id}/standings/{player}'>;

export function standingsQuery(id: string, asOf: AsOf = {}): TypedQuery<Standings> {
  const query = { ...asOf, position: 'tournament' } as const;
  return routeQuery('GET /tournaments/{id}/standings', { path: { id }, query, follows: standingsTopics(id) });
}

export function useStandings(id: string, asOf?: AsOf): UseQueryResult<Standings> {
  return useQuery(standingsQuery(id, asOf));
}

export function useCrosstable(id: string, asOf: AsOf = {}): UseQueryResult<Crosstable> {
  const query = { ...asOf, position: 'tournament' } as const;
  return useQuery(
    routeQuery('GET /tournaments/{id}/crosstable', { path: { id }, query, follows: standingsTopics(id) }),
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

export function useEdition(id: string, at?: number): UseQueryResult<Edition> {
  return useQuery(
    routeQuery('GET /tournaments/{id}/edition', { path: { id }, query: { at }, follows: standingsTopics(id) }),
  );
}

export function prizesQuery(id: string): TypedQuery<Prizes> {
  return routeQuery('GET /tournaments/{id}/prizes', { path: { id }, follows: standingsTopics(id) });
}

export function usePrizes(id: string): UseQueryResult<Prizes> {
  return useQuery(prizesQuery(id));
}

export function publishRound(id: string, reason?: string): Promise<void> {
  return writeMinimal('POST /tournaments/{id}/rounds', { path: { id }, body: { reason } });
}
