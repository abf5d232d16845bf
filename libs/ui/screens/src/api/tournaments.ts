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
import { withQuery } from '../routes';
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

/** A position in the log, or a round. With neither, now. */
export type Moment = Readonly<{ at?: number; round?: number; as?: 'corrected' | 'published' }>;

/** Under this key a query follows the tournament's own events, and not every move that is played in the hall. */
function useFollowed<Answer>(id: string, part: string, moment: Moment = {}): UseQueryResult<Answer> {
  const path = withQuery(`${tournamentPath(id)}/${part}`, moment);
  return useQuery({ queryKey: ['standings', id, path], queryFn: () => read<Answer>(path) });
}

export function useStandings(id: string, moment?: Moment): UseQueryResult<Standings> {
  return useFollowed(id, 'standings', moment);
}

export function useCrosstable(id: string, moment?: Moment): UseQueryResult<Crosstable> {
  return useFollowed(id, 'crosstable', moment);
}

export function useWorkings(id: string, player: string, moment?: Moment): UseQueryResult<Workings> {
  return useFollowed(id, `standings/${encodeURIComponent(player)}`, moment);
}

export function useExplanations(id: string, round: number): UseQueryResult<Explanations> {
  return useFollowed(id, `rounds/${round}/explanations`);
}

export function useHistory(id: string): UseQueryResult<History> {
  return useFollowed(id, 'history');
}
