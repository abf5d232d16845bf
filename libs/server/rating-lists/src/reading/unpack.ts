import { createReadStream } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { crc32, createInflateRaw } from 'node:zlib';
import { ListFault, MOST } from './list-fault';

export interface Unpacked {
  /** Of the file inside a zip. */
  readonly name: string | null;
  readonly size: number;
  readonly bytes: AsyncIterable<Buffer>;
}

interface Member {
  readonly name: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly size: number;
  readonly offset: number;
}

const [LOCAL, CENTRAL, END] = ['PK\x03\x04', 'PK\x01\x02', 'PK\x05\x06'];
const [LOCAL_BYTES, CENTRAL_BYTES, END_BYTES, LONGEST_COMMENT] = [30, 46, 22, 0xffff];
const [STORED, DEFLATED] = [0, 8];
/** A folder, or what macOS packs beside each file. */
const NO_CONTENT = /\/$|^__MACOSX\/|(^|\/)\.[^/]*$/;

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** The directory is at the end, so a zip that was cut off is known before any of it is read. */
async function membersOf(file: FileHandle, size: number): Promise<Member[]> {
  const tail = await bytesAt(file, Math.max(size - END_BYTES - LONGEST_COMMENT, 0), END_BYTES + LONGEST_COMMENT);
  const end = tail.lastIndexOf(END, undefined, 'latin1');
  if (end < 0 || end + END_BYTES > tail.length) throw new ListFault('zip-cut-off');
  if (tail.readUInt32LE(end + 16) === 0xffffffff) throw new ListFault('zip-unsupported');
  const directory = await bytesAt(file, tail.readUInt32LE(end + 16), Math.min(tail.readUInt32LE(end + 12), 2 ** 20));
  const members: Member[] = [];
  for (let at = 0; at + CENTRAL_BYTES <= directory.length;) {
    if (directory.toString('latin1', at, at + 4) !== CENTRAL) throw new ListFault('zip-damaged');
    const nameEnd = at + CENTRAL_BYTES + directory.readUInt16LE(at + 28);
    members.push({
      name: directory.toString('utf8', at + CENTRAL_BYTES, nameEnd),
      encrypted: (directory.readUInt16LE(at + 8) & 1) === 1,
      method: directory.readUInt16LE(at + 10),
      crc: directory.readUInt32LE(at + 16),
      packedSize: directory.readUInt32LE(at + 20),
      size: directory.readUInt32LE(at + 24),
      offset: directory.readUInt32LE(at + 42),
    });
    at = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32);
  }
  return members.filter(({ name }) => !NO_CONTENT.test(name));
}

async function* contentOf(path: string, start: number, member: Member): AsyncGenerator<Buffer> {
  const packed = createReadStream(path, { start, end: start + member.packedSize - 1 });
  const unpacked = member.method === STORED ? packed : packed.pipe(createInflateRaw({ chunkSize: 2 ** 16 }));
  let [crc, size] = [0, 0];
  try {
    for await (const chunk of unpacked as AsyncIterable<Buffer>) {
      [crc, size] = [crc32(chunk, crc), size + chunk.length];
      if (size > member.size) break;
      yield chunk;
    }
  } catch {
    throw new ListFault('zip-damaged');
  } finally {
    packed.destroy();
  }
  if (crc !== member.crc || size !== member.size) throw new ListFault('zip-damaged');
}

/** Streams a file, or the one file in a zip. fflate's streaming reader would check neither the end nor the checksum. */
export async function unpack(path: string): Promise<Unpacked> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    if (![LOCAL, END].includes((await bytesAt(file, 0, 4)).toString('latin1')))
      return { name: null, size, bytes: createReadStream(path) };
    const members = await membersOf(file, size);
    const [member] = members;
    if (!member || members.length > 1) throw new ListFault('zip-not-one-file', { count: members.length });
    if (member.encrypted || ![STORED, DEFLATED].includes(member.method)) throw new ListFault('zip-unsupported');
    if (member.size > MOST.megabytes * 2 ** 20) throw new ListFault('list-too-large', MOST);
    if (member.packedSize === 0) throw new ListFault('list-empty');
    const local = await bytesAt(file, member.offset, LOCAL_BYTES);
    if (local.length < LOCAL_BYTES || local.toString('latin1', 0, 4) !== LOCAL) throw new ListFault('zip-damaged');
    const start = member.offset + LOCAL_BYTES + local.readUInt16LE(26) + local.readUInt16LE(28);
    return { name: member.name, size: member.size, bytes: contentOf(path, start, member) };
  } finally {
    await file.close();
  }
}
