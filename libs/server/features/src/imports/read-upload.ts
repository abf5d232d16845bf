import { setImmediate as nextTurn } from 'node:timers/promises';
import { GameFileReader, type FoundMatch } from '@scorebook/games';
import type { Language } from '../platform/language';
import { accepted } from '../platform/refusals';

/** Small enough that reading one piece does not hold up the moves of live matches. */
const PIECE_BYTES = 16 * 1024;

export interface Upload {
  /** Of the report. */
  readonly language?: Language;
  readonly filename: string;
  readonly bytes: Buffer;
  readonly variant?: string;
}

export interface UploadPiece {
  readonly found: readonly FoundMatch[];
  readonly bytesRead: number;
}

/** Throws a refusal for a file that is no game file. */
export async function* readUpload(
  { bytes, variant }: Upload,
  otherFormats: readonly string[] = [],
): AsyncGenerator<UploadPiece> {
  const reader = new GameFileReader({ variant }, otherFormats);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const piece = bytes.subarray(start, start + PIECE_BYTES);
    yield { found: accepted(reader.push(piece)), bytesRead: start + piece.length };
    await nextTurn();
  }
  yield { found: accepted(reader.end()), bytesRead: bytes.length };
}
