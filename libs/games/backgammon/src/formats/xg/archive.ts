import { ok, type Result } from '@scorebook/games-core';
import { Unzlib } from 'fflate';
import { crc32 } from './crc32';
import { Fields } from './fields';
import { damaged, refuse } from './refusals';

/** About 13,000 plays. A match to 25 points takes under 5 MB. */
const MOST_UNPACKED_MB = 64;
const MOST_MEMBERS = 100;
const TRAILER_BYTES = 36;
const ENTRY_BYTES = 532;
/** Deflate packs about a thousand to one at best, so a piece this small cannot overshoot by much. */
const PIECE_BYTES = 4096;
/**
 * The most input that may give no output: twice deflate's longest stored block, which gives nothing until it is whole.
 */
const MOST_IDLE_BYTES = 2 ** 17;

/**
 * Null unless `packed` inflates to exactly `size` bytes. It stops as soon as there are more, since the declared size
 * may be false.
 */
function inflate(packed: Uint8Array, size: number): Uint8Array | null {
  const whole = new Uint8Array(size);
  let [length, idle] = [0, 0];
  const stream = new Unzlib((piece) => {
    // Throws when the piece does not fit.
    whole.set(piece, length);
    length += piece.length;
    idle = Math.max(0, idle - piece.length);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      // Gives up on data after the end of the stream, which fflate would copy again with each piece, in quadratic time.
      if ((idle += PIECE_BYTES) > MOST_IDLE_BYTES) return null;
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch {
    return null;
  }
  return length === size ? whole : null;
}

function slice(bytes: Uint8Array, start: number, length: number): Uint8Array | null {
  return start >= 0 && length >= 0 && start + length <= bytes.length ? bytes.subarray(start, start + length) : null;
}

function entriesOf(stored: Uint8Array, trailer: Fields): Fields[] {
  const members = trailer.int(4);
  if (members < 1 || members > MOST_MEMBERS) return [];
  const index =
    trailer.int(20) === 0 ? slice(stored, 0, members * ENTRY_BYTES) : inflate(stored, members * ENTRY_BYTES);
  return index ? Array.from({ length: members }, (_, at) => new Fields(index.subarray(at * ENTRY_BYTES))) : [];
}

/** The member that holds the match. The file ends with the archive, its index and a trailer, so it is read from there. */
export function unpackRecords(file: Uint8Array): Result<Uint8Array> {
  const end = file.length - TRAILER_BYTES;
  if (end < 0) return damaged('archive');
  const trailer = new Fields(file.subarray(end));
  const [indexSize, archiveSize] = [trailer.int(12), trailer.int(16)];
  const both = slice(file, end - indexSize - archiveSize, indexSize + archiveSize);
  if (!both || indexSize < 0 || archiveSize < 0 || crc32(both) !== trailer.int(0)) return damaged('archive');

  const entry = entriesOf(both.subarray(archiveSize), trailer).find((each) => each.pascalText(0, 255) === 'temp.xg');
  if (!entry) return damaged('index');
  const size = entry.int(512);
  if (size < 0 || size > MOST_UNPACKED_MB * 2 ** 20) return refuse('xg-too-large', { limit: MOST_UNPACKED_MB });
  const stored = slice(both.subarray(0, archiveSize), entry.int(520), entry.int(516));
  const records = stored && (entry.flag(528) ? stored : inflate(stored, size));
  return records?.length === size && crc32(records) === entry.int(524) ? ok(records) : damaged('records');
}
