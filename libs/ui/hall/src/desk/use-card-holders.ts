import type { CardHolders } from '@scorebook/contracts';
import { routeQuery } from '@scorebook/ui-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useCardHolders(): UseQueryResult<CardHolders> {
  return useQuery(routeQuery('GET /hall/cards', { follows: [] }));
}
