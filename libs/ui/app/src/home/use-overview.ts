import type { Overview } from '@scorebook/contracts';
import { viewQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useOverview(): UseQueryResult<Overview> {
  return useQuery(viewQuery('GET /hall/overview', {}, 'overview'));
}
