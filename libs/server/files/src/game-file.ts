import { GameTextReader, isBinaryFile, readBinaryFile, refuseFile, type FoundMatch } from '@scorebook/games';
import { ok, type ReadOptions, type Result } from '@scorebook/games-core';
import { Decoder, encodingOf } from './text';

export interface GameFileStep {
  readonly matches: readonly FoundMatch[];
  readonly bytesRead: number;
  /** Absent for a format that is not text. */
  readonly encoding?: string;
}

/** Small enough that reading one piece does not hold up the moves of live matches. */
const PIECE_BYTES = 4 * 1024;

/**
 * The matches of a game file of any format, in short steps. A refusal is the last step.
 * `otherFormats` are those that the caller reads by itself, to be named in a refusal.
 */
export function* readGameFile(
  bytes: Uint8Array,
  { encoding: chosen, ...options }: ReadOptions & { readonly encoding?: string } = {},
  otherFormats: readonly string[] = [],
): Generator<Result<GameFileStep>, void> {
  if (isBinaryFile(bytes)) {
    const read = readBinaryFile(bytes, options, otherFormats);
    return yield read.ok ? ok({ matches: read.value, bytesRead: bytes.length }) : read;
  }
  const encoding = encodingOf(bytes, chosen);
  if (!encoding.ok) return yield chosen === undefined ? refuseFile('binary-file', otherFormats) : encoding;

  const [decoder, reader] = [new Decoder(encoding.value), new GameTextReader(options, otherFormats)];
  for (let start = 0, last = false; !last; start += PIECE_BYTES) {
    last = start >= bytes.length;
    const piece = bytes.subarray(start, start + PIECE_BYTES);
    const read = last ? reader.end(decoder.end()) : reader.push(decoder.push(piece));
    if (!read.ok) return yield read;
    yield ok({ matches: read.value, bytesRead: Math.min(start + PIECE_BYTES, bytes.length), encoding: encoding.value });
  }
}
