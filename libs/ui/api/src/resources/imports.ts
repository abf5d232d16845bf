import type {
  Double,
  Doubles,
  ImportChoices,
  ImportProgress,
  ImportQuery,
  ImportReport,
  Page,
  PastImport,
  UndoReport,
} from '@scorebook/contracts';
import { useInfiniteQuery, useQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';
import { longWrite, read, send } from '../http/http';
import { withQuery } from '../http/query-string';
import { checkSize, reportIn } from '../http/upload';

const PAST_IMPORTS_AT_ONCE = 5;

/** How a file is to be read. */
export type ReadingOptions = Omit<ImportQuery, 'filename' | 'choices'>;

export async function sendFile(
  path: 'imports' | 'imports/preview',
  file: File,
  { options, choices }: { readonly options: ReadingOptions; readonly choices: ImportChoices },
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  checkSize(file);
  const json = new Blob([JSON.stringify(choices)]);
  const query = { ...options, filename: file.name, columns: options.columns?.join(), choices: json.size };
  return reportIn(
    await send('POST', withQuery(path, query), new Blob([json, file]), 'application/x-ndjson'),
    onProgress,
  );
}

export function undoImport(id: string): Promise<UndoReport> {
  return longWrite(`imports/${encodeURIComponent(id)}/undo`);
}

export function usePastImports(): UseInfiniteQueryResult<PastImport[]> {
  return useInfiniteQuery({
    queryKey: ['imports'],
    queryFn: ({ pageParam }) =>
      read<Page<PastImport>>(withQuery('imports', { limit: PAST_IMPORTS_AT_ONCE, after: pageParam })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

export function useDoubles(): UseQueryResult<Doubles> {
  return useQuery({ queryKey: ['doubles'], queryFn: () => read<Doubles>('doubles'), gcTime: 0 });
}

export function decideDoubles(doubles: readonly Double[], same: boolean): Promise<void> {
  return longWrite('doubles', { items: doubles.map(({ keep, drop }) => ({ keep: keep.id, drop: drop.id, same })) });
}
