import { ok, type ReadOptions, type Result } from '@scorebook/games-core';
import type { FoundMatch } from './game-text-reader';
import { GAMES } from './games';
import { refuseFile } from './refusals';

const ARCHIVES = ['PK\x03\x04', 'PK\x05\x06', '\x1f\x8b', '7z\xbc\xaf', 'Rar!'];

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** Whether a file's first bytes show that it is for `readBinaryFile`, and is not to be decoded. */
export function isBinaryFile(head: Uint8Array): boolean {
  const signatures = GAMES.flatMap(({ binaryFormats = [] }) => binaryFormats.map(({ signature }) => signature));
  return [...signatures, ...ARCHIVES].some((signature) => startsWith(head, signature));
}

export function readBinaryFile(
  bytes: Uint8Array,
  options: ReadOptions,
  otherFormats: readonly string[] = [],
): Result<readonly FoundMatch[]> {
  for (const game of GAMES) {
    const format = game.binaryFormats?.find(({ signature }) => startsWith(bytes, signature));
    if (!format) continue;
    const read = format.read(bytes, options);
    if (!read.ok) return read;
    if (read.value.length === 0) return refuseFile('no-games-in-file', otherFormats, format.id);
    return ok(read.value.map((match) => ({ game, format, match })));
  }
  return refuseFile('archive-file', otherFormats);
}
