import type { ImportLine, ImportReport } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { withQuery } from '../routes';
import { Refused, send, unreachable } from './http';

export const UPLOAD_LIMIT_MB = LIMITS.uploadBytes / 2 ** 20;

export class FileTooLarge extends Error {}

/** Spares the wait for an upload that the server would refuse. */
export function checkSize(file: File): void {
  if (file.size > LIMITS.uploadBytes) throw new FileTooLarge(file.name);
}

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (;;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const [first = '', ...rest] = decoder.decode(value, { stream: true }).split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    yield* lines.filter(Boolean);
  }
}

/** Grouped by choice, so that the answers for a large field fit into an address. */
function writeAnswers(answers: Record<string, string>): string {
  const idsWith = (choice: string): string[] => Object.keys(answers).filter((id) => answers[id] === choice);
  return [...new Set(Object.values(answers))].map((choice) => `${choice}:${idsWith(choice).join(' ')}`).join(',');
}

export async function importFile(
  file: File,
  { variant, answers }: { readonly variant?: string; readonly answers: Record<string, string> },
  onProgress: (fraction: number) => void,
): Promise<ImportReport> {
  checkSize(file);
  const response = await send(
    'POST',
    withQuery('imports', { filename: file.name, variant, ask: 'true', answers: writeAnswers(answers) || undefined }),
    file,
    'application/x-ndjson',
  );
  for await (const text of response.body ? linesOf(response.body) : []) {
    const line: ImportLine = JSON.parse(text);
    if ('report' in line) return line.report;
    if ('problem' in line) throw new Refused(response.status, line.problem);
    onProgress(line.progress.bytes / Math.max(line.progress.total, 1));
  }
  return unreachable('The answer ended before the report');
}
