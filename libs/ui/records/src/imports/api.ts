import type {
  Double,
  Doubles,
  ImportChoices,
  ImportProgress,
  ImportQuery,
  ImportReport,
  PastImport,
  UndoReport,
} from '@scorebook/contracts';
import { checkSize, reportIn, routeQuery, usePages, write, writeStreaming } from '@scorebook/ui-api';
import { useQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';

const PAST_IMPORTS_AT_ONCE = 5;
/** For a write that changes thousands of matches. */
const LONG_TIMEOUT_MS = 600_000;

/** How a file is to be read. */
export type ReadingOptions = Omit<ImportQuery, 'filename' | 'choices'>;

export async function sendFile(
  route: 'POST /imports' | 'POST /imports/preview',
  file: File,
  { options, choices }: { readonly options: ReadingOptions; readonly choices: ImportChoices },
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  checkSize(file);
  const json = new Blob([JSON.stringify(choices)]);
  const lines = await writeStreaming(route, {
    query: { ...options, filename: file.name, columns: options.columns?.join(), choices: json.size },
    body: new Blob([json, file]),
  });
  return reportIn(lines, onProgress);
}

export function undoImport(id: string): Promise<UndoReport> {
  return write('POST /imports/{id}/undo', { path: { id }, timeoutMs: LONG_TIMEOUT_MS });
}

export function usePastImports(): UseInfiniteQueryResult<PastImport[]> {
  return usePages('GET /imports', { query: { limit: PAST_IMPORTS_AT_ONCE }, follows: ['import'] });
}

export function useDoubles(): UseQueryResult<Doubles> {
  return useQuery({ ...routeQuery('GET /doubles', { follows: [] }), gcTime: 0 });
}

export function decideDoubles(doubles: readonly Double[], same: boolean): Promise<void> {
  const items = doubles.map(({ keep, drop }) => ({ keep: keep.id, drop: drop.id, same }));
  return write('POST /doubles', { body: { items }, timeoutMs: LONG_TIMEOUT_MS });
}
