import type { Fixture, Match, Tournament } from '@scorebook/contracts';
import { routeQuery, tournamentQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const OFFER_POLL_MS = 3000;
const REPLAY_POLL_MS = 1000;

/** A match's page hears only of that match, so it has to ask whether the offer still stands. */
export function useRematch(id: string | null): UseQueryResult<Match> {
  return useQuery({
    ...routeQuery('GET /matches/{id}', { path: { id: id ?? '' }, follows: [] }),
    enabled: id !== null,
    refetchInterval: ({ state }) => state.data?.phase === 'challenge' && OFFER_POLL_MS,
  });
}

/** A drawn match is replaced a moment after it ends, and its page does not hear of that: so this asks until then. */
export function useFixtureAfterDraw(id: string, fixtureId: string, matchId: string): Fixture | undefined {
  const fixtureIn = (tournament?: Tournament): Fixture | undefined =>
    tournament?.fixtures.find((each) => each.id === fixtureId);
  return useQuery({
    ...tournamentQuery(id),
    select: fixtureIn,
    refetchInterval: ({ state }) => {
      const fixture = fixtureIn(state.data);
      return fixture?.status === 'open' && fixture.matchId === matchId && REPLAY_POLL_MS;
    },
  }).data;
}
