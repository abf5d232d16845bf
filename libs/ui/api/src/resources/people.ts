import type { MemberRatings, Person } from '@scorebook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';
import { ALL_PLAY } from '../queries/topics';

/** Members, and the guests that imported files named. */
export function usePeople(name: string): UseQueryResult<Person[]> {
  return useQuery({
    ...routeQuery('GET /people', { query: { name }, follows: ['import'] }),
    select: ({ items }) => items,
    placeholderData: keepPreviousData,
  });
}

export function usePerson(id: string): UseQueryResult<Person> {
  return useQuery(routeQuery('GET /people/{id}', { path: { id }, follows: [] }));
}

export function useMemberRatings(id: string): UseQueryResult<MemberRatings> {
  return useQuery(routeQuery('GET /members/{id}/ratings', { path: { id }, follows: ALL_PLAY }));
}
