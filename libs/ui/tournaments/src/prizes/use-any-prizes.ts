import type { Tournament } from '@scorebook/contracts';
import { read, routeKey } from '@scorebook/ui-api';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

/** Read once for each state of the tournament, so that a result costs a page no request for it. */
export function useAnyPrizes({ id, status }: Tournament): boolean {
  const path = { id };
  const { data } = useQuery({
    queryKey: routeKey('GET /tournaments/{id}/prizes', { path }, 'any', status),
    queryFn: async () => (await read('GET /tournaments/{id}/prizes', { path })).items.length > 0,
    meta: { follows: [] },
    placeholderData: keepPreviousData,
  });
  return data ?? false;
}
