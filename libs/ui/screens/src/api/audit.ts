import type { Receipt } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { withQuery } from '../routes';
import { read } from './http';

/** Of the whole log, or as of the latest event of `match:ID` or `tournament:ID`. */
export function useCheckpoint(stream?: string): UseQueryResult<Receipt> {
  return useQuery({
    queryKey: [...(stream?.split(':') ?? ['matches']), 'checkpoint'],
    queryFn: () => read<Receipt>(withQuery('checkpoint', { stream })),
  });
}
