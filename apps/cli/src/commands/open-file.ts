import { createReadStream, readFileSync, statSync } from 'node:fs';
import { checkEncoding, EncodingSample } from '@scorebook/files/text';
import { isBinaryFile } from '@scorebook/games';
import { LIMITS, type Result } from '@scorebook/games-core';
import { fileWording } from './file-wording';

type Pieces = AsyncIterable<Buffer> | Iterable<Buffer>;

/** What a stream gives at a time. */
const PIECE_BYTES = 64 * 1024;

export interface OpenFile {
  /** 0 for a pipe. */
  readonly size: number;
  /** Null for a format that is not text. */
  readonly encoding: Result<string> | null;
  readonly pieces: Pieces;
  close(): void;
}

function encodingIn(sample: EncodingSample, chosen?: string): Result<string> {
  return chosen ? checkEncoding(chosen) : sample.detect();
}

/** For a short file, opening the streams would take longer than all the rest. */
function readAtOnce(file: string, chosen?: string): OpenFile {
  const bytes = readFileSync(file);
  const encoding = isBinaryFile(bytes) ? null : encodingIn(new EncodingSample().add(bytes), chosen);
  return { size: bytes.length, encoding, pieces: [bytes], close: () => {} };
}

/** Looks through a file for its encoding before it is read. Of a pipe, which can be read only once, the start is held. */
export async function openFile(file: string, chosen?: string): Promise<OpenFile> {
  const stats = statSync(file);
  if (stats.isFile() && stats.size <= PIECE_BYTES) return readAtOnce(file, chosen);
  const stream = createReadStream(file);
  const rest = (): AsyncIterable<Buffer> => stream.iterator({ destroyOnReturn: false });
  const [sample, held] = [new EncodingSample(), [] as Buffer[]];
  let isBinary: boolean | undefined;
  for await (const piece of rest()) {
    isBinary ??= isBinaryFile(piece);
    sample.add(piece);
    if (!stats.isFile()) held.push(piece);
    if (isBinary || chosen || sample.isFull || (held.length > 0 && stream.bytesRead > LIMITS.uploadBytes)) break;
  }
  if (stats.isFile()) stream.destroy();

  async function* pieces(): AsyncGenerator<Buffer> {
    if (stats.isFile()) return yield* createReadStream(file);
    for (let piece; (piece = held.shift());) yield piece;
    yield* rest();
  }

  const encoding = isBinary ? null : encodingIn(sample, chosen);
  return { size: stats.size, encoding, pieces: pieces(), close: () => stream.destroy() };
}

/** Null for a file of more than `mostBytes`. */
export async function wholeOf(pieces: Pieces, mostBytes: number): Promise<Buffer | null> {
  const held: Buffer[] = [];
  let length = 0;
  for await (const piece of pieces) {
    if ((length += piece.length) > mostBytes) return null;
    held.push(piece);
  }
  return Buffer.concat(held);
}

/** False, with a message on standard error, if `--encoding` names an unknown encoding. */
export async function knowsEncoding(encoding: string | undefined): Promise<boolean> {
  const checked = encoding === undefined ? undefined : checkEncoding(encoding);
  if (checked?.ok === false) process.stderr.write(`${(await fileWording()).format(checked.refusal)}\n`);
  return checked?.ok ?? true;
}
