import type { Receipt } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';
import { withQuery } from '../http/query-string';

/** Of the whole log, or as of the latest event of `match:ID` or `tournament:ID`. */
export function useCheckpoint(stream?: string): UseQueryResult<Receipt> {
  return useQuery({
    queryKey: [...(stream?.split(':') ?? ['matches']), 'checkpoint'],
    queryFn: () => read<Receipt>(withQuery('checkpoint', { stream })),
  });
}
