import type { Match, MatchSummary } from '@scorebook/contracts';
import {
  queryOptions,
  replaceEqualDeep,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { QueryOf } from '../http/calls';
import { read } from '../http/client';
import { routeKey, usePages, type TypedQuery } from '../queries/queries';
import { ALL_PLAY, matchTopics } from '../queries/topics';

export interface ReceivedMatch extends Match {
  /** By `performance.now`. The clocks count down from this moment. */
  readonly receivedAt: number;
}

export function received(match: Match): ReceivedMatch {
  return { ...match, receivedAt: performance.now() };
}

/** Answers can overtake each other, and the board must never step back. */
function newerMatch(known: unknown, arrived: unknown): unknown {
  const outdated = known !== undefined && (arrived as Match).version < (known as Match).version;
  return outdated ? known : replaceEqualDeep(known, arrived);
}

export function matchQuery(id: string): TypedQuery<ReceivedMatch> {
  return queryOptions({
    queryKey: routeKey('GET /matches/{id}', { path: { id } }, 'received'),
    queryFn: () => read('GET /matches/{id}', { path: { id } }).then(received),
    meta: { follows: matchTopics(id) },
    structuralSharing: newerMatch,
  });
}

export function useMatch(id: string): UseQueryResult<ReceivedMatch> {
  return useQuery(matchQuery(id));
}

export function useMatches(
  filter: QueryOf<'GET /matches'>,
  follows = ALL_PLAY,
): UseInfiniteQueryResult<MatchSummary[]> {
  return usePages('GET /matches', { query: filter, follows });
}
