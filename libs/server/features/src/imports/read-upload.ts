import type { Database } from '@scorebook/event-store';
import { GameFileReader, type FoundMatch } from '@scorebook/games';
import type { Language } from '../platform/language';
import { accepted } from '../platform/refusals';

/** Small enough that reading one piece does not hold up the moves of live matches. */
const PIECE_BYTES = 4 * 1024;
const MATCHES_PER_COMMIT = 12;
const BYTES_PER_COMMIT = 8 * 1024;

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
  database: Database,
  otherFormats: readonly string[] = [],
): AsyncGenerator<UploadPiece> {
  const reader = new GameFileReader({ variant }, otherFormats);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const piece = bytes.subarray(start, start + PIECE_BYTES);
    yield { found: accepted(reader.push(piece)), bytesRead: start + piece.length };
    await database.giveWay();
  }
  yield { found: accepted(reader.end()), bytesRead: bytes.length };
}

/** Cuts the matches into batches for one commit each. What was read before a refusal is still given. */
export async function* inBatches(pieces: AsyncIterable<UploadPiece>): AsyncGenerator<UploadPiece> {
  const pending: FoundMatch[] = [];
  let [bytesRead, givenAt] = [0, 0];
  const isFull = (): boolean =>
    pending.length >= MATCHES_PER_COMMIT || (pending.length > 0 && bytesRead - givenAt >= BYTES_PER_COMMIT);
  try {
    for await (const piece of pieces) {
      bytesRead = piece.bytesRead;
      for (const found of piece.found) pending.push(found);
      while (isFull()) {
        givenAt = bytesRead;
        yield { found: pending.splice(0, MATCHES_PER_COMMIT), bytesRead };
      }
    }
  } catch (error) {
    if (pending.length > 0) yield { found: pending, bytesRead };
    throw error;
  }
  yield { found: pending, bytesRead };
}
