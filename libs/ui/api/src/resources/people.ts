import type { Person } from '@scorebook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';

/** Members, and the guests that imported files named. */
export function usePeople(name: string): UseQueryResult<Person[]> {
  return useQuery({
    ...routeQuery('GET /people', { query: { name }, follows: ['import', 'member'] }),
    select: ({ items }) => items,
    placeholderData: keepPreviousData,
  });
}

export function usePerson(id: string): UseQueryResult<Person> {
  return useQuery(routeQuery('GET /people/{id}', { path: { id }, follows: [] }));
}
