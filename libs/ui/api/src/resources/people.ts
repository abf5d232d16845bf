import type { Page, Person } from '@scorebook/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery } from '../http/query-string';

/** Members, and the guests that imported files named. */
export function usePeople(name: string): UseQueryResult<Person[]> {
  return useQuery({
    queryKey: ['people', name],
    queryFn: async () => (await read<Page<Person>>(withQuery('people', { name }))).items,
    placeholderData: keepPreviousData,
  });
}

export function usePerson(id: string): UseQueryResult<Person> {
  return useQuery({ queryKey: ['person', id], queryFn: () => read<Person>(`people/${encodeURIComponent(id)}`) });
}
