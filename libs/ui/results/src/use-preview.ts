import type { FixtureResult, PathOf, Preview } from '@scorebook/contracts';
import { routeKey, write } from '@scorebook/ui-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

const PREVIEW = 'POST /tournaments/{id}/fixtures/{fixture}/result/preview';

/** It is not asked again once the result is saved, when it would say that nothing changes. */
export function usePreview(path: PathOf<typeof PREVIEW>, result: FixtureResult): UseQueryResult<Preview> {
  return useQuery({
    queryKey: routeKey(PREVIEW, { path }, 'preview', result),
    queryFn: () => write(PREVIEW, { path, body: result }),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
}
