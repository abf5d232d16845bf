import type { Laptop } from '@scorebook/contracts';
import { routeQuery, useHasRole, useSession } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** No event tells of a stick being plugged in. */
const RECHECK_MS = 5000;

export function useRunsLaptop(): boolean {
  const [isAdmin, { atLaptop = false }] = [useHasRole('admin'), useSession()];
  return isAdmin && atLaptop;
}

export function useLaptop(): UseQueryResult<Laptop> {
  return useQuery({ ...routeQuery('GET /laptop', { follows: [] }), refetchInterval: RECHECK_MS });
}
