import type { Fixture, Page, Standings, Tournament, TournamentSummary } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from './http';

const REPLAY_POLL_MS = 1000;

export function tournamentPath(id: string): string {
  return `tournaments/${encodeURIComponent(id)}`;
}

export function fixturePath(tournament: string, fixture: string): string {
  return `${tournamentPath(tournament)}/fixtures/${encodeURIComponent(fixture)}`;
}

/** Newest first. */
export function useTournaments(): UseQueryResult<TournamentSummary[]> {
  return useQuery({
    queryKey: ['tournaments'],
    queryFn: async () => {
      const { items } = await read<Page<TournamentSummary>>('tournaments?limit=2000');
      return items.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
    },
  });
}

export function useTournament(id: string): UseQueryResult<Tournament> {
  return useQuery({ queryKey: ['tournament', id], queryFn: () => read<Tournament>(tournamentPath(id)) });
}

/** A drawn match is replaced a moment after it ends, and its page does not hear of that: so this asks until then. */
export function useFixtureAfterDraw(id: string, fixtureId: string, matchId: string): Fixture | undefined {
  return (
    useQuery({
      queryKey: ['tournament', id, 'fixture', fixtureId],
      queryFn: async () =>
        (await read<Tournament>(tournamentPath(id))).fixtures.find((each) => each.id === fixtureId) ?? null,
      refetchInterval: ({ state: { data } }) => data?.status === 'open' && data.matchId === matchId && REPLAY_POLL_MS,
    }).data ?? undefined
  );
}

export function useStandings(id: string): UseQueryResult<Standings> {
  return useQuery({
    queryKey: ['standings', id],
    queryFn: () => read<Standings>(`${tournamentPath(id)}/standings`),
  });
}
