import type { WaitingResult, WaitingResults } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../http/http';

export function resultPath(id: string): string {
  return `results/${encodeURIComponent(id)}`;
}

/** Among the lists of matches, which every event of a match refreshes. */
export function useWaitingResults(): UseQueryResult<WaitingResult[]> {
  return useQuery({
    queryKey: ['matches', 'waiting-results'],
    queryFn: async () => (await read<WaitingResults>('results/waiting')).items,
  });
}
