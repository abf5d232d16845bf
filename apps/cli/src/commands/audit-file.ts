import { createReadStream, statSync } from 'node:fs';
import { GameFileDecoder } from '@scorebook/games';
import type { ReadOptions } from '@scorebook/games-core';
import type { AuditPool } from './audit-pool';
import { AuditReader } from './audit-reader';
import type { FileFailure } from './audit-report';
import type { AuditedMatch } from './audited-match';
import { isFileError, UNREADABLE, whyUnreadable } from './unreadable';

export type AuditStep =
  { readonly matches: readonly AuditedMatch[]; readonly shareRead: number } | { readonly refusal: FileFailure };

/** A shorter file is read before threads would be warm. */
const SECTIONS_WORTH_THREADS = 20;

/** Null follows the last piece. */
async function* piecesOf(file: string): AsyncGenerator<Buffer | null> {
  yield* createReadStream(file);
  yield null;
}

/** The matches of a file in their order, as they are read. A refusal is the last step. */
export async function* auditFile(file: string, options: ReadOptions, pool?: AuditPool): AsyncGenerator<AuditStep> {
  const decoder = new GameFileDecoder();
  let reader: AuditReader | undefined;
  let bytesRead = 0;
  let foundAny = false;
  try {
    const { size } = statSync(file);
    const isShared = pool && pool.size > 1 && size >= pool.sectionLength * SECTIONS_WORTH_THREADS;
    for await (const bytes of piecesOf(file)) {
      bytesRead += bytes?.length ?? 0;
      const decoded = bytes ? decoder.push(bytes) : decoder.end();
      if (!decoded.ok) return yield decoded;
      if (!decoded.value) continue;
      reader ??= new AuditReader(decoded.value, options, isShared ? pool : undefined);
      const matches = await reader.read(decoded.value.text, bytes === null);
      foundAny ||= matches.length > 0;
      // A pipe has no size.
      yield { matches, shareRead: size > 0 ? Math.min(1, bytesRead / size) : 0 };
    }
  } catch (error) {
    if (!isFileError(error)) throw error;
    return yield { refusal: { code: UNREADABLE, message: whyUnreadable(error) } };
  }
  if (!foundAny) yield decoder.refuseAsGameless();
}
