import { Decoder } from '@scorebook/files/text';
import { FormatFinder, readBinaryFile, refuseFile } from '@scorebook/games';
import { LIMITS, type ReadOptions, type Refusal } from '@scorebook/games-core';
import type { AuditPool } from './audit-pool';
import { AuditReader } from './audit-reader';
import type { FileFailure } from './audit-report';
import { audited, type AuditedMatch } from './audited-match';
import { openFile, wholeOf, type OpenFile } from './open-file';
import { isFileError, UNREADABLE, whyUnreadable } from './unreadable';

export type AuditStep =
  | { readonly matches: readonly AuditedMatch[]; readonly shareRead: number }
  | { readonly refusal: Refusal | FileFailure };

/** A file with fewer sections is read in less time than the threads take to start. */
const SECTIONS_WORTH_THREADS = 20;

/** Null follows the last piece. */
async function* piecesOf({ pieces }: OpenFile): AsyncGenerator<Buffer | null> {
  yield* pieces;
  yield null;
}

async function auditBinary({ pieces }: OpenFile, options: ReadOptions): Promise<AuditStep> {
  const bytes = await wholeOf(pieces, LIMITS.uploadBytes);
  // A file over the limit cannot be a single match, so it is refused as an archive.
  const read = bytes ? readBinaryFile(bytes, options) : refuseFile('archive-file');
  return read.ok ? { matches: read.value.map(({ game, match }) => audited(game.kind, match)), shareRead: 1 } : read;
}

async function* auditText(
  file: OpenFile,
  decoder: Decoder,
  options: ReadOptions,
  pool?: AuditPool,
): AsyncGenerator<AuditStep> {
  const { size } = file;
  const isShared = pool && pool.size > 1 && size >= pool.sectionLength * SECTIONS_WORTH_THREADS;
  const finder = new FormatFinder();
  let reader: AuditReader | undefined;
  let bytesRead = 0;
  let foundAny = false;
  for await (const bytes of piecesOf(file)) {
    bytesRead += bytes?.length ?? 0;
    const found = finder.push(bytes ? decoder.push(bytes) : decoder.end(), bytes === null);
    if (!found.ok) return yield found;
    if (!found.value) continue;
    reader ??= new AuditReader(found.value, options, isShared ? pool : undefined);
    const matches = await reader.read(found.value.text, bytes === null);
    foundAny ||= matches.length > 0;
    yield { matches, shareRead: size > 0 ? Math.min(1, bytesRead / size) : 0 };
  }
  if (!foundAny) yield finder.refuseAsGameless();
}

/** The matches of a file in their order, as they are read. A refusal is the last step. */
export async function* auditFile(
  path: string,
  { encoding, ...options }: ReadOptions & { readonly encoding?: string },
  pool?: AuditPool,
): AsyncGenerator<AuditStep> {
  let file: OpenFile | undefined;
  try {
    file = await openFile(path, encoding);
    if (!file.encoding) yield await auditBinary(file, options);
    else if (file.encoding.ok) yield* auditText(file, new Decoder(file.encoding.value), options, pool);
    else yield refuseFile('binary-file');
  } catch (error) {
    if (!isFileError(error)) throw error;
    yield { refusal: { code: UNREADABLE, message: whyUnreadable(error) } };
  } finally {
    file?.close();
  }
}
