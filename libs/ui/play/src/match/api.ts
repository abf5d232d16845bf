import type { Fixture, Match } from '@scorebook/contracts';
import { matchTopics, routeQuery, tournamentQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useRematch(id: string | null): UseQueryResult<Match> {
  return useQuery({
    ...routeQuery('GET /matches/{id}', { path: { id: id ?? '' }, follows: matchTopics(id ?? '') }),
    enabled: id !== null,
  });
}

/** A drawn match is replaced a moment after it ends. */
export function useFixtureAfterDraw(id: string, fixtureId: string): Fixture | undefined {
  return useQuery({
    ...tournamentQuery(id),
    select: ({ fixtures }) => fixtures.find((each) => each.id === fixtureId),
  }).data;
}
