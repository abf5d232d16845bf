import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { OperatorError, readArchiveHeader, requirePrivate, type ArchiveHeader } from '@scorebook/event-store';
import { NATIVE_HASHING } from '@scorebook/files/hashing';
import { Wording } from '@scorebook/messages';
import { verify, verifyMessages } from '@scorebook/verify';

/** Holds a backup to all that `scorebook verify` checks. Progress is in events. */
export async function requireSoundBackup(
  path: string,
  onProgress?: (done: number, total: number) => void,
): Promise<ArchiveHeader> {
  const header = await readArchiveHeader(path);
  requirePrivate(header, path);
  const { size } = await stat(path);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let read = 0;
    for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
      yield bytes;
      onProgress?.(Math.floor((header.events * (read += bytes.length)) / size), header.events);
    }
  }
  const { fault } = await verify(chunks(), {}, NATIVE_HASHING);
  if (!fault) return header;
  const cause = (await Wording.load('en', verifyMessages)).format(fault);
  throw new OperatorError(
    `${path} is damaged at line ${fault.line ?? 1}. ${cause}\nNothing was restored. Use another backup.`,
    'input',
  );
}
