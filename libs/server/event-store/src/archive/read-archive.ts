import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import { ChainChecker, sealEvent, type EventBody, type SealedEvent } from '@scorebook/ledger';
import { codeOf, OperatorError } from '../operator-error';
import { ARCHIVE_FORMAT, type ArchiveHeader } from './archive-format';

export type ArchiveEntry =
  | { readonly header: ArchiveHeader }
  | { readonly event: SealedEvent }
  | { readonly table: string; readonly row: Readonly<Record<string, unknown>> };

export class NewerArchive extends OperatorError {}

interface Line {
  readonly position?: number;
  readonly hash?: string;
  readonly event?: EventBody;
  readonly table?: string;
  readonly row?: Record<string, unknown>;
  readonly checkpoint?: string;
  readonly end?: string;
}

function attempt<Value>(compute: () => Value): Value | null {
  try {
    return compute();
  } catch {
    return null;
  }
}

async function openFile(path: string): Promise<FileHandle> {
  const cannotRead = (cause?: string): OperatorError =>
    new OperatorError(`Cannot read ${path} (${cause}). Check the name of the archive.`);
  const file = await open(path).catch((error: unknown) => Promise.reject(cannotRead(codeOf(error))));
  if ((await file.stat()).isFile()) return file;
  await file.close();
  throw cannotRead('it is not a file');
}

/** Judged by the first bytes, so that a large foreign file is never read as one line. */
async function readHeader(file: FileHandle, path: string): Promise<ArchiveHeader> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(1024), 0, 1024, 0);
  const [line = ''] = new TextDecoder().decode(buffer.subarray(0, bytesRead)).split('\n');
  const header = attempt(() => JSON.parse(line) as ArchiveHeader | null);
  if (header?.scorebook !== 'archive')
    throw new OperatorError(`${path} is not a Scorebook archive. Give a file that "scorebook export" wrote.`, 'input');
  if (header.format > ARCHIVE_FORMAT)
    throw new NewerArchive(`${path} was written by a newer Scorebook. Upgrade to read it.`, 'input');
  return header;
}

export async function readArchiveHeader(path: string): Promise<ArchiveHeader> {
  const file = await openFile(path);
  return readHeader(file, path).finally(() => file.close());
}

/** Streams an archive, checking each hash, each chain and at last the whole. It is sound only if this runs to its end. */
export async function* readArchive(path: string): AsyncGenerator<ArchiveEntry> {
  const file = await openFile(path);
  const digest = createHash('sha256');
  const chains = new ChainChecker();
  let [number, events, ended] = [0, 0, false];
  const damaged = (cause: string): OperatorError =>
    new OperatorError(`${path} is damaged at line ${number}: ${cause}. Use another copy of the archive.`, 'input');

  function checkedEvent({ position, hash, event }: Line): SealedEvent {
    if (position !== ++events) throw damaged(`event ${events} is missing`);
    const sealed = attempt(() => sealEvent(event as EventBody));
    const fault = sealed ? chains.check(sealed, hash ?? '') : 'it holds a value that no event can hold';
    if (!sealed || fault) throw damaged(`event ${events} is wrong, since ${fault}`);
    return sealed;
  }

  try {
    const header = await readHeader(file, path);
    yield { header };
    for await (const raw of file.readLines({ start: 0, autoClose: false })) {
      number++;
      // A copy that went through an editor or a Windows tool may have gained a byte-order mark or blank lines.
      const text = raw.trim();
      if (text === '') continue;
      if (ended) throw damaged('there is more after its end');
      const line = attempt(() => JSON.parse(text) as Line | null);
      if (!line) throw damaged('the line is cut off or is not JSON');
      if (line.end !== undefined) {
        if (line.end !== digest.digest('hex') || events !== header.events)
          throw damaged('its checksum does not match its content');
        ended = true;
        continue;
      }
      digest.update(`${text}\n`);
      if (line.event) yield { event: checkedEvent(line) };
      else if (line.table && line.row) yield { table: line.table, row: line.row };
      else if (number > 1 && !line.checkpoint) throw damaged('the line is neither an event nor a row');
    }
    if (!ended) throw damaged('the file is cut off');
  } finally {
    await file.close();
  }
}

/** Reads the whole archive without keeping any of it, and throws at the first fault. */
export async function checkArchive(
  path: string,
  onProgress?: (done: number, total: number) => void,
): Promise<ArchiveHeader> {
  let header: ArchiveHeader | undefined;
  let events = 0;
  for await (const entry of readArchive(path)) {
    if ('header' in entry) header = entry.header;
    else if ('event' in entry) onProgress?.(++events, header?.events ?? events);
  }
  if (!header) throw new Error('An archive was read without its header');
  return header;
}
