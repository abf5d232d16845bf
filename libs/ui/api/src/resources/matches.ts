import type { ClubTable, Match, MatchSummary, Page, Replay } from '@scorebook/contracts';
import {
  keepPreviousData,
  replaceEqualDeep,
  skipToken,
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery, type Query } from '../http/query-string';

const OFFER_POLL_MS = 3000;

export function matchPath(id: string): string {
  return `matches/${encodeURIComponent(id)}`;
}

export function matchKey(id: string): readonly string[] {
  return ['match', id];
}

export interface ReceivedMatch extends Match {
  /** By `performance.now`. The clocks count down from this moment. */
  readonly receivedAt: number;
}

export function received(match: Match): ReceivedMatch {
  return { ...match, receivedAt: performance.now() };
}

/** Responses can arrive out of order, and the board must never go back to an older version. */
export function newerMatch(known: unknown, arrived: unknown): unknown {
  const outdated = known !== undefined && (arrived as Match).version < (known as Match).version;
  return outdated ? known : replaceEqualDeep(known, arrived);
}

export function useMatch(id: string): UseQueryResult<ReceivedMatch> {
  return useQuery({
    queryKey: matchKey(id),
    queryFn: () => read<Match>(matchPath(id)).then(received),
    structuralSharing: newerMatch,
  });
}

/** A match's page hears only of that match, so it has to ask whether the offer still stands. */
export function useRematch(id: string | null): UseQueryResult<Match> {
  return useQuery({
    queryKey: ['rematch', id],
    queryFn: id === null ? skipToken : () => read<Match>(matchPath(id)),
    refetchInterval: ({ state }) => state.data?.phase === 'challenge' && OFFER_POLL_MS,
  });
}

function readReplay(id: string, game: number): Promise<Replay> {
  return read(withQuery(`${matchPath(id)}/replay`, { game }));
}

/** Kept apart from the match's own queries, which are fetched again after every move. */
export function useLastEndedGame({ id, games, phase }: Match): UseQueryResult<Replay> {
  return useQuery({
    queryKey: ['last-ended-game', id, games, phase],
    queryFn: async () => {
      const latest = await readReplay(id, games);
      const ended = latest.games.findLast(({ result }) => result !== null)?.number ?? games;
      return ended === games ? latest : readReplay(id, ended);
    },
  });
}

export function useReplay(id: string, game: number): UseQueryResult<Replay> {
  return useQuery({
    queryKey: [...matchKey(id), 'replay', game],
    queryFn: () => readReplay(id, game),
    placeholderData: keepPreviousData,
  });
}

export function useMatches(filter: Query): UseInfiniteQueryResult<MatchSummary[]> {
  return useInfiniteQuery({
    queryKey: ['matches', filter],
    queryFn: ({ pageParam }) => read<Page<MatchSummary>>(withQuery('matches', { ...filter, after: pageParam })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function useClubTable(kind?: string): UseQueryResult<ClubTable> {
  return useQuery({ queryKey: ['table', kind], queryFn: () => read<ClubTable>(withQuery('table', { kind })) });
}
