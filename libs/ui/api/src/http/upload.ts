import type { ImportLine, ImportProgress, ImportReport } from '@scorebook/contracts';
import { LIMITS } from '@scorebook/games-core';
import { Refused, unreachable } from './errors';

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

/** The answer to an upload that reports its progress line by line. */
export async function reportIn(
  body: ReadableStream<Uint8Array> | null,
  onProgress: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  for await (const text of body ? linesOf(body) : []) {
    const line: ImportLine = JSON.parse(text);
    if ('report' in line) return line.report;
    // The status was sent before the work began.
    if ('problem' in line) throw new Refused(200, line.problem);
    onProgress(line.progress);
  }
  return unreachable('The answer ended before the report');
}
