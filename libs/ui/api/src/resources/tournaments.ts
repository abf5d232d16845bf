import type {
  Crosstable,
  Explanations,
  Fixture,
  History,
  Page,
  Standings,
  Tournament,
  TournamentSummary,
  Workings,
} from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery } from '../http/query-string';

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

/** A drawn match is replaced a moment after it ends, and its page gets no event for that, so this polls. */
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

/** A position in the log, or a round. With neither, now. */
export type AsOf = Readonly<{ at?: number; round?: number; as?: 'corrected' | 'published' }>;

/** Under this key a query follows the tournament's own events, and not every move that is played in the hall. */
function useFollowed<Answer>(id: string, part: string, asOf: AsOf = {}): UseQueryResult<Answer> {
  const path = withQuery(`${tournamentPath(id)}/${part}`, asOf);
  return useQuery({ queryKey: ['standings', id, path], queryFn: () => read<Answer>(path) });
}

export function useStandings(id: string, asOf?: AsOf): UseQueryResult<Standings> {
  return useFollowed(id, 'standings', asOf);
}

export function useCrosstable(id: string, asOf?: AsOf): UseQueryResult<Crosstable> {
  return useFollowed(id, 'crosstable', asOf);
}

export function useWorkings(id: string, player: string, asOf?: AsOf): UseQueryResult<Workings> {
  return useFollowed(id, `standings/${encodeURIComponent(player)}`, asOf);
}

export function useExplanations(id: string, round: number): UseQueryResult<Explanations> {
  return useFollowed(id, `rounds/${round}/explanations`);
}

export function useHistory(id: string): UseQueryResult<History> {
  return useFollowed(id, 'history');
}
