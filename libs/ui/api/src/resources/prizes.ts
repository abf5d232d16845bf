import type { PrizeList, Prizes } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, write } from '../http/http';
import { tournamentPath } from './tournaments';

/** Under the key of the standings, which decide the winners. */
export function usePrizes(id: string): UseQueryResult<Prizes> {
  return useQuery({
    queryKey: ['standings', id, 'prizes'],
    queryFn: () => read<Prizes>(`${tournamentPath(id)}/prizes`),
  });
}

export function savePrizes(id: string, list: PrizeList): Promise<Prizes> {
  return write('PUT', `${tournamentPath(id)}/prizes`, list);
}
