import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describeError, writeLog } from '@scorebook/server-kernel';
import { Zip, ZipDeflate } from 'fflate';
import type { Sink } from '../making/maker';
import { siteRefusal } from '../refusals';
import { digestOf, MANIFEST, manifestText, type Manifest } from './manifest';

/** A zip without the 64-bit extension counts its files and its bytes in 16 and 32 bits. */
const MOST_FILES = 0xffff;
const MOST_BYTES = 0xf000_0000;
export const MOST_GAMES_IN_ZIP = 40_000;

/** About a millisecond of compressing. */
const PIECE = 16 * 1024;

/**
 * Zips the files as they come, no faster than the stream is read. It resolves with the first file, so a refusal is
 * still an answer. A later fault cuts the stream off, and hanging up stops the work.
 */
export function zipOf(make: (sink: Sink) => Promise<void>): Promise<Readable> {
  const out = new PassThrough();
  const closed = new AbortController();
  out.once('close', () => closed.abort());
  const manifest: Manifest = new Map();
  let size = 0;
  const zip = new Zip((error, chunk, final) => {
    if (error) return void out.destroy(error);
    size += chunk.length;
    out[final ? 'end' : 'write'](chunk);
  });

  async function add(path: string, bytes: Uint8Array): Promise<void> {
    if (manifest.size >= MOST_FILES || size > MOST_BYTES)
      throw siteRefusal('site-too-large', { most: MOST_GAMES_IN_ZIP });
    const entry = new ZipDeflate(path, { level: 3 });
    zip.add(entry);
    for (let from = 0; from === 0 || from < bytes.length; from += PIECE) {
      closed.signal.throwIfAborted();
      entry.push(bytes.subarray(from, from + PIECE), from + PIECE >= bytes.length);
      await (out.writableNeedDrain ? once(out, 'drain', { signal: closed.signal }) : nextTurn());
    }
  }

  return new Promise((begun, refused) => {
    make(({ path, bytes }) => {
      manifest.set(path, [digestOf(bytes)]);
      begun(out);
      return add(path, bytes);
    })
      .then(() => add(MANIFEST, Buffer.from(manifestText(manifest))))
      .then(() => zip.end())
      .catch((error: unknown) => {
        if (manifest.size === 0) return refused(error);
        if (closed.signal.aborted) return;
        writeLog('error', `The site could not be finished: ${describeError(error)}`);
        out.destroy(new Error('The site could not be finished'));
      });
  });
}
